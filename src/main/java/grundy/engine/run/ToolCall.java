package grundy.engine.run;

import grundy.engine.process.CommandSpec;
import grundy.problem.Limits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** All that a platform needs to start a tool. A sandbox shows each folder at its own path. */
record ToolCall(
    Tool tool,
    List<String> arguments,
    RunFolder.View files,
    Limits limits,
    Place place,
    String searchPath) {

  /** Where a tool starts. It may always write in the scratch folder. */
  enum Place {
    HOME,
    WRITABLE_HOME,
    SCRATCH
  }

  Path workingFolder() {
    return place == Place.SCRATCH ? files.scratch() : tool.home();
  }

  List<Path> writableFolders() {
    return place == Place.WRITABLE_HOME
        ? List.of(files.scratch(), tool.home())
        : List.of(files.scratch());
  }

  CommandSpec command() {
    String scratch = files.scratch().toString();
    return CommandSpec.of(
        tool.command(arguments, limits),
        Map.of("PATH", searchPath, "HOME", scratch, "TMPDIR", scratch),
        workingFolder());
  }
}
