package grundy.engine.run;

import grundy.problem.Limits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * All that a platform needs to start a tool. A sandbox shows each folder at its own path.
 *
 * @param building the tool may write in its home too, and not only in the scratch folder
 */
record ToolCall(
    Tool tool, RunFolder.View files, Limits limits, boolean building, String searchPath) {

  List<Path> writableFolders() {
    return building ? List.of(files.scratch(), tool.home()) : List.of(files.scratch());
  }

  CommandSpec command() {
    String scratch = files.scratch().toString();
    return CommandSpec.of(
        tool.command(),
        Map.of("PATH", searchPath, "HOME", scratch, "TMPDIR", scratch),
        tool.home());
  }
}
