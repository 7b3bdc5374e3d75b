package grundy.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "play",
    description = "Play a game against a perfect opponent.",
    sortOptions = false)
final class PlayCommand implements Callable<Integer> {
  private final Console console;

  PlayCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    console.note("grundy: not built yet");
    return ExitStatus.JUDGE_FAULT;
  }
}
