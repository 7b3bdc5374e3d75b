package grundy.cli.options;

import grundy.cli.console.Browser;
import grundy.cli.console.Console;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.engine.stress.StressResult;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.Threads;
import grundy.io.UnusableInputException;
import grundy.view.html.HtmlReport;
import grundy.view.html.ReportFolder;
import grundy.view.html.StressView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The one report file of a command. Writing again replaces it. */
public final class ReportTarget {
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
    Threads.startAhead(html::warmUp);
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

  /** Returns the result with the paths of the report and of the failing input in it. */
  public GradeResult write(GradeResult result) {
    Path page = page(result);
    GradeResult reported = withFiles(result, page);
    publish(page, html.render(reported));
    return reported;
  }

  public StressResult write(StressResult result) {
    Path page = page(result.grading());
    StressResult reported = result.with(withFiles(result.grading(), page));
    Counterexample example = result.grading().counterexample();
    // Where the judge cannot solve the input, grade --input needs the reference's answer.
    if (reported.grading().savedInput() != null
        && example != null
        && result.games() == 0
        && example.holdsWholeAnswer()) {
      folder.write(InputFile.answerBeside(inputBeside(page)), example.expected());
    }
    publish(page, html.render(reported.grading(), StressView.of(reported)));
    return reported;
  }

  private GradeResult withFiles(GradeResult result, Path page) {
    return result.toBuilder().files(console.show(page), saveInput(page, result)).build();
  }

  private Path page(GradeResult result) {
    if (file == null) {
      file = folder.reserve(result.problem(), Instant.parse(result.gradedAt()));
    }
    return file;
  }

  /** The input stays when a later grading passes: it is the one to test the cure with. */
  private @Nullable String saveInput(Path page, GradeResult result) {
    Counterexample example = result.counterexample();

    boolean device = Files.exists(page) && !Files.isRegularFile(page, LinkOption.NOFOLLOW_LINKS);
    if (example == null || result.ranOneInput() || device) {
      return null;
    }
    Path input = inputBeside(page);
    Path earlierAnswer = InputFile.answerBeside(input);
    try {
      Files.deleteIfExists(earlierAnswer);
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot replace " + console.show(earlierAnswer) + ": " + Reasons.of(e) + "; remove it",
          e);
    }
    folder.write(input, example.input());
    return console.show(input);
  }

  private static Path inputBeside(Path page) {
    String stem = String.valueOf(page.getFileName()).replaceFirst("(?i)\\.html?$", "");
    return page.resolveSibling(stem + ".failing.in");
  }

  private void publish(Path page, String text) {
    folder.write(page, text);
    if (indexed) {
      folder.updateIndex();
    }
    if (toOpen) {
      toOpen = false;
      new Browser(console).open(page).ifPresent(console::note);
    }
  }
}
