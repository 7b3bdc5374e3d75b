package grundy.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "export",
    description = "Write a built-in problem as a problem package.",
    sortOptions = false)
final class ExportCommand implements Callable<Integer> {
  private final Console console;

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    console.note("grundy: not built yet");
    return ExitStatus.JUDGE_FAULT;
  }
}
