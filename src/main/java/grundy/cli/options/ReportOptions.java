package grundy.cli.options;

import grundy.cli.console.Console;
import grundy.engine.judge.GradeResult;
import grundy.io.UnusableInputException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's report goes. */
public final class ReportOptions {
  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Write the report here, and not in reports/.")
  private @Nullable String file;

  @Option(names = "--no-report", description = "Write no report.")
  private boolean none;

  @Option(names = "--open", description = "Open the report in the browser.")
  private boolean open;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  /**
   * Prints a grading, whether or not its report could be written. In JSON, the error then takes its
   * place.
   */
  public void print(Console console, GradeResult result, Object document, Supplier<String> text) {
    if (!json) {
      console.out().print(text.get());
    } else if (none || result.report() != null) {
      console.printJson(document);
      result.notes().forEach(console::note);
    }
    console.out().flush();
  }

  /** Checks before the work is done that its report can be written. */
  public Optional<ReportTarget> target(Console console) {
    if (none && (file != null || open)) {
      throw new UnusableInputException("--no-report cannot go with --report or --open; drop one");
    }
    return none ? Optional.empty() : Optional.of(new ReportTarget(console, file, open));
  }
}
