package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.FastStart;
import grundy.io.JudgeFaultException;
import grundy.io.UnusableInputException;
import java.util.List;

/** The entry point of the jar, and the only supported Java API. */
public final class Main {
  private static final List<String> COMPILING = List.of("grade", "stress", "batch");

  private Main() {}

  public static void main(String[] args) {
    System.exit(Relaunch.isNeeded(args) ? Relaunch.run() : run(args));
  }

  private static int run(String[] args) {
    Console console = Console.ofThisProcess();
    try (FastStart fastStart = fastStart(console, args)) {
      int status = Cli.run(console.with(fastStart), args);
      if (status == ExitStatus.OK || status == ExitStatus.REJECTED) {
        fastStart.prepareNextTime();
      }
      return status;
    }
  }

  private static FastStart fastStart(Console console, String[] args) {
    try {
      FastStart fastStart = FastStart.of(console);
      if (args.length > 0 && COMPILING.contains(args[0])) {
        fastStart.startCompiler();
      }
      return fastStart;
    } catch (UnusableInputException | JudgeFaultException e) {
      // The command meets the same trouble, and can report it in the form that was asked for.
      return console.fastStart();
    }
  }
}
