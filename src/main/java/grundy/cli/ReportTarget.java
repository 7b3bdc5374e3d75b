package grundy.cli;

import grundy.fault.UnusableInputException;
import grundy.judge.GradeResult;
import grundy.problem.Bytes;
import grundy.report.HtmlReport;
import grundy.report.ReportFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The one report file of a command. Writing again replaces it. */
final class ReportTarget {
  private final Console console;
  private final HtmlReport html = new HtmlReport();
  private final ReportFolder folder;
  private final boolean indexed;
  private @Nullable Path file;
  private boolean toOpen;

  ReportTarget(Console console, @Nullable String named, boolean open) {
    this.console = console;
    this.toOpen = open;
    this.indexed = named == null;
    this.folder = new ReportFolder(console.path("reports"), html);
    if (named == null) {
      folder.checkWritable();
    } else {
      Path chosen = console.path(named);
      folder.checkWritable(chosen);
      if (holdsSomethingElse(chosen)) {
        throw new UnusableInputException(
            "--report would overwrite " + named + ", which is no web page; name another file");
      }
      this.file = chosen;
    }
    Background.start(html::warmUp);
  }

  /** A forgotten value makes {@code --report} take the name of a solution. */
  private static boolean holdsSomethingElse(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".html") || name.endsWith(".htm") || !Files.isRegularFile(file)) {
      return false;
    }
    String start = Bytes.of(file).head(1);
    return !start.isEmpty() && !start.equals("<");
  }

  /** Returns the result with the report's path in it. */
  GradeResult write(GradeResult result) {
    if (file == null) {
      file = folder.reserve(result.problem(), Instant.parse(result.gradedAt()));
    }
    GradeResult reported = result.withReport(console.show(file));
    folder.write(file, reported);
    if (indexed) {
      folder.updateIndex();
    }
    if (toOpen) {
      toOpen = false;
      new Browser(console).open(file).ifPresent(console::note);
    }
    return reported;
  }
}
