package grundy.engine.run;

import grundy.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a platform needs to start a tool. A sandbox shows each folder at its own path.
 *
 * @param building the tool may write in its home too, and not only in the scratch folder
 */
record ToolCall(
    Tool tool, JvmFolder.View files, Limits limits, boolean building, String searchPath) {

  List<Path> writableFolders() {
    return building ? List.of(files.scratch(), tool.home()) : List.of(files.scratch());
  }

  ProcessBuilder builder(List<String> prefix) {
    List<String> command = new ArrayList<>(prefix);
    command.addAll(tool.command());
    ProcessBuilder builder = Subprocess.builder(command).directory(tool.home().toFile());
    builder.environment().put("PATH", searchPath);
    builder.environment().put("HOME", files.scratch().toString());
    builder.environment().put("TMPDIR", files.scratch().toString());
    return builder;
  }
}
