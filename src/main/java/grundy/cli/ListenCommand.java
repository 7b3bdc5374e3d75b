package grundy.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "listen",
    description = "Import problems from the Competitive Companion browser extension.",
    sortOptions = false)
final class ListenCommand implements Callable<Integer> {
  private final Console console;

  ListenCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    console.note("grundy: not built yet");
    return ExitStatus.JUDGE_FAULT;
  }
}
