package grundy.terminal;

import grundy.judge.CaseResult;
import grundy.judge.Counterexample;
import grundy.judge.GradeResult;
import grundy.judge.Transcript;
import grundy.judge.Verdict;
import grundy.submission.SourceFile;
import grundy.submission.SourceMessage;
import grundy.text.Visible;
import grundy.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grading as the terminal shows it. */
public final class GradeText {
  private static final int MOST_ERRORS = 5;
  private static final int MOST_LINES = 200;
  private static final int WIDTH = 160;

  private GradeText() {}

  /** For an earlier grading, of whose call only the result's command is known. */
  public static String render(GradeResult result, boolean showRun, boolean colours) {
    String command = result.command();
    boolean usable = command.startsWith("grundy grade ") && !(command + " ").contains(" - ");
    return render(result, showRun, usable ? command : null, colours);
  }

  /**
   * For the grading that has just been made.
   *
   * @param showRun the first case's output and standard error stand in for the failing game
   * @param gradeCommand grades the same solution; null if that cannot take an input
   */
  public static String render(
      GradeResult result, boolean showRun, @Nullable String gradeCommand, boolean colours) {
    Sheet sheet = new Sheet(colours);
    sheet.headline(result.verdict(), "  " + result.verdict().title() + " on " + result.title());
    sheet.paragraph(result.message());
    addErrors(sheet, result.errors(), result.sources(), result.message());
    Transcript run = result.cases().isEmpty() ? null : result.cases().get(0).transcript();
    Counterexample example = result.counterexample();
    if (showRun && run != null) {
      addRun(sheet.gap(), run);
      if (example != null) {
        CounterexampleText.addMove(sheet, example, result.verdict());
      }
    } else if (example != null) {
      CounterexampleText.add(sheet.gap(), example, result.verdict());
      CounterexampleText.addNextSteps(sheet, result, gradeCommand);
    }
    addMeasures(sheet.gap(), result);
    addRemarks(sheet, result);
    return sheet.toString();
  }

  static void addRemarks(Sheet sheet, GradeResult result) {
    result.adaptations().forEach(adaptation -> sheet.row("adapted", adaptation));
    result.notes().forEach(note -> sheet.row("note", note));
    if (result.report() != null) {
      sheet.row("report", result.report());
    }
  }

  /** Each error with the user's line under it. The message has already said the first. */
  public static void addErrors(
      Sheet sheet, List<SourceMessage> errors, List<SourceFile> sources, String said) {
    for (SourceMessage error : errors.subList(0, Math.min(MOST_ERRORS, errors.size()))) {
      sheet.gap();
      if (errors.size() > 1 || !said.contains(error.message())) {
        sheet.paragraph(error.file() + ":" + error.line() + ": " + error.message());
      }
      sources.stream()
          .filter(source -> source.name().equals(error.file()))
          .flatMap(source -> source.text().lines().skip(Math.max(0, error.line() - 1)).limit(1))
          .forEach(line -> sheet.row("line " + error.line(), quote(line, error.column())));
    }
    if (errors.size() > MOST_ERRORS) {
      sheet.gap().paragraph("… and " + Words.count(errors.size() - MOST_ERRORS, "more error"));
    }
  }

  private static String quote(String line, int column) {
    String code = line.replace('\t', ' ').stripLeading();
    int at = column - 1 - (line.length() - code.length());
    if (column == 0 || at < 0 || at > Math.min(code.length(), WIDTH)) {
      return Words.abridge(code, WIDTH);
    }
    return Words.abridge(code, WIDTH)
        + "\n"
        + " ".repeat(Visible.text(code.substring(0, at)).length())
        + "^";
  }

  private static void addRun(Sheet sheet, Transcript run) {
    String before =
        run.firstLine() > 1 ? "… from line " + Words.number(run.firstLine()) + "\n" : "";
    String after = run.moreLines() ? "\n…" : "";
    sheet.row("expected", before + String.join("\n", run.expected()) + after);
    sheet.row("yours", before + String.join("\n", run.actual()) + after);
    if (run.ignoredOutput() != null) {
      sheet.row("stdout", run.ignoredOutput(), MOST_LINES, WIDTH);
      sheet.row("", "(not judged, since the program wrote to OUTPUT_PATH)");
    }
    if (!run.standardError().isEmpty()) {
      sheet.row("stderr", run.standardError(), MOST_LINES, WIDTH);
    }
  }

  private static void addMeasures(Sheet sheet, GradeResult result) {
    List<CaseResult> cases = result.cases();
    if (cases.isEmpty() || result.verdict() == Verdict.JE) {
      return;
    }
    long skipped = cases.stream().filter(each -> each.verdict() == Verdict.SKIPPED).count();
    sheet.row(
        "cases",
        result.countPassed()
            + " of "
            + cases.size()
            + " passed"
            + (skipped == 0 ? "" : ", " + skipped + " skipped (--all runs them)"));
    sheet.row(
        "time",
        Words.duration(result.peakCpuMillis())
            + " of "
            + Words.duration(result.limits().cpuMillis())
            + " on the slowest case");
    String heap = "the heap's limit is " + Words.number(result.limits().memoryMib()) + " MiB";
    sheet.row(
        "memory",
        result.peakMemoryKib() == 0
            ? "not measured; " + heap
            : Words.mebibytes(result.peakMemoryKib()) + " with the JVM; " + heap);
  }
}
