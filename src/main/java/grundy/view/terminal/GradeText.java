package grundy.view.terminal;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Transcript;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Score;
import grundy.problem.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A grading as the terminal shows it. */
public final class GradeText {
  private static final int MAX_ERRORS = 5;
  private static final int MAX_TESTS = 6;
  private static final int MAX_LINES = 200;
  private static final int CONVERSATION_LINES = 12;
  private static final int WIDTH = 160;

  private GradeText() {}

  /** For an earlier grading, of whose call only the result's command is known. */
  public static String render(GradeResult result, boolean showRun, boolean colours) {
    String command = result.command();
    boolean usable = command.startsWith("grundy grade ") && !(command + " ").contains(" - ");
    // These choose among the cases, and so cannot go with --input.
    String forOneInput = command.replaceAll(" --(all|seed -?\\d+)(?= |$)", "");
    return render(result, showRun, usable ? forOneInput : null, colours);
  }

  /**
   * For the grading that has just been made.
   *
   * @param showRun the first case's output and standard error stand in for the failing game
   * @param gradeCommand grades the same solution; null if that cannot take an input
   */
  public static String render(
      GradeResult result, boolean showRun, @Nullable String gradeCommand, boolean colours) {
    ResultLayout layout = new ResultLayout(colours);
    layout.headline(result.headline(), "  " + result.heading() + " on " + result.title());
    layout.paragraph(result.message());
    addErrors(layout, result.errors(), result.sources(), result.message());
    Transcript run = result.cases().isEmpty() ? null : result.cases().get(0).transcript();
    Counterexample example = result.counterexample();
    Optional<Transcript> talk =
        result.cases().stream()
            .filter(each -> each.failed() || showRun)
            .findFirst()
            .map(CaseResult::transcript)
            .filter(each -> each.conversation() != null);
    if (result.unitTests() != null) {
      addFailedTests(layout.gap(), result.cases());
    } else if (talk.isPresent()) {
      addConversation(layout.gap(), talk.get());
    } else if (showRun && run != null) {
      addRun(layout.gap(), run, result.unchecked() == null);
      if (example != null) {
        CounterexampleText.addMove(layout, example, result);
      }
    } else if (example != null) {
      CounterexampleText.add(layout.gap(), example, result);
      CounterexampleText.addNextSteps(layout, result, gradeCommand);
    }
    addMeasures(layout.gap(), result);
    if (result.partial()) {
      layout.row("verdict", "AC, which the package's rules give to part of the score too");
    }
    addRemarks(layout, result);
    return layout.toString();
  }

  /** How the files were read cannot explain a pass, or a wrong answer from a single file. */
  private static boolean mayBeMisread(GradeResult result) {
    return result.verdict() != Verdict.AC
        && (result.verdict() != Verdict.WA || result.sources().size() > 1);
  }

  /** With a report, what changes nothing is left to that. */
  static void addRemarks(ResultLayout layout, GradeResult result) {
    boolean all = result.report() == null;
    if (all || mayBeMisread(result)) {
      result.adaptations().forEach(adaptation -> layout.row("adapted", adaptation));
    }
    result
        .notes()
        .forEach(note -> layout.row("note", all ? note : note.split("(?<=\\.) (?=[A-Z])", 2)[0]));
    if (all && result.tip() != null) {
      layout.row("tip", result.tip());
    }
    if (result.report() != null) {
      layout.row("report", result.report());
    }
  }

  /** Each error with the user's line under it. The message has already said the first. */
  public static void addErrors(
      ResultLayout layout, List<SourceMessage> errors, List<SourceFile> sources, String said) {
    for (SourceMessage error : errors.subList(0, Math.min(MAX_ERRORS, errors.size()))) {
      layout.gap();
      if (errors.size() > 1 || !said.contains(error.message())) {
        layout.paragraph(error.file() + ":" + error.line() + ": " + error.message());
      }
      sources.stream()
          .filter(source -> source.name().equals(error.file()))
          .flatMap(source -> source.text().lines().skip(Math.max(0, error.line() - 1)).limit(1))
          .forEach(line -> layout.row("line " + error.line(), quote(line, error.column())));
    }
    if (errors.size() > MAX_ERRORS) {
      layout.gap().paragraph("… and " + Words.count(errors.size() - MAX_ERRORS, "more error"));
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

  /** Those after the first, which the message has. */
  private static void addFailedTests(ResultLayout layout, List<CaseResult> tests) {
    List<CaseResult> failed = tests.stream().filter(CaseResult::failed).skip(1).toList();
    for (CaseResult each : failed.subList(0, Math.min(MAX_TESTS, failed.size()))) {
      layout.row(each.verdict().name(), (each.name() + "\n" + each.message()).strip(), 2, WIDTH);
    }
    if (failed.size() > MAX_TESTS) {
      layout.row("", "… and " + Words.count(failed.size() - MAX_TESTS, "more test"));
    }
  }

  private static void addRun(ResultLayout layout, Transcript run, boolean checked) {
    String before =
        run.firstLine() > 1 ? "… from line " + Words.number(run.firstLine()) + "\n" : "";
    String after = run.moreLines() ? "\n…" : "";
    if (checked) {
      layout.row("expected", before + String.join("\n", run.expected()) + after);
    }
    layout.row(checked ? "yours" : "output", before + String.join("\n", run.actual()) + after);
    if (run.ignoredOutput() != null) {
      layout.row("stdout", run.ignoredOutput(), MAX_LINES, WIDTH);
      layout.row("", "(not judged, since the program wrote to OUTPUT_PATH)");
    }
    if (!run.standardError().isEmpty()) {
      layout.row("stderr", run.standardError(), MAX_LINES, WIDTH);
    }
  }

  private static void addMeasures(ResultLayout layout, GradeResult result) {
    List<CaseResult> cases = result.cases();
    if (cases.isEmpty() || result.verdict() == Verdict.JE) {
      return;
    }
    result
        .tellingScore()
        .ifPresent(total -> addScore(layout, total, Objects.requireNonNull(result.groups())));
    result.hints().forEach(hint -> layout.row("hint", hint));
    long skipped = cases.stream().filter(each -> each.verdict() == Verdict.SKIPPED).count();
    layout.row(
        result.unitTests() == null ? "cases" : "tests",
        result.countPassed()
            + " of "
            + cases.size()
            + " passed"
            + cases.stream()
                .filter(CaseResult::failed)
                .findFirst()
                .filter(unused -> cases.size() > 1 && result.unitTests() == null)
                .map(first -> ", first failure on " + first.name())
                .orElse("")
            + (skipped == 0 ? "" : ", " + skipped + " skipped (--all runs them)"));
    if (result.report() == null || result.ranOneInput()) {
      addUsage(layout, result);
    }
  }

  private static void addUsage(ResultLayout layout, GradeResult result) {
    layout.row(
        "time",
        Words.duration(result.peakCpuMillis())
            + " of "
            + Words.duration(result.limits().cpuMillis())
            + " on the slowest case");
    String heap = "the heap's limit is " + Words.number(result.limits().memoryMib()) + " MiB";
    layout.row(
        "memory",
        result.peakMemoryKib() == 0
            ? "not measured; " + heap
            : Words.mebibytes(result.peakMemoryKib()) + " with the JVM; " + heap);
  }

  private static void addScore(ResultLayout layout, Score total, List<Score> groups) {
    StringBuilder rows = new StringBuilder(total.points());
    int width = groups.stream().mapToInt(group -> group.name().length()).max().orElse(0);
    boolean full =
        total.maxScore() != null
            && total.score().compareTo(total.maxScore()) == 0
            && total.verdict() == Verdict.AC;
    for (Score group : full || groups.size() == 1 ? List.<Score>of() : groups) {
      rows.append(
          String.format(
              "\n%-" + width + "s  %-7s  %s",
              Visible.line(group.name()),
              group.verdict(),
              group.points()));
    }
    layout.row("score", rows.toString());
  }

  /** Its end, since that is where it went wrong. */
  private static void addConversation(ResultLayout layout, Transcript run) {
    List<String> lines = Objects.requireNonNull(run.conversation());
    int from = Math.max(0, lines.size() - CONVERSATION_LINES);
    layout.row("input", run.input(), CONVERSATION_LINES, WIDTH);
    if (!lines.isEmpty()) {
      layout.row(
          "said", (from > 0 ? "…\n" : "") + String.join("\n", lines.subList(from, lines.size())));
      layout.row("", "(< is the validator, and > your program)");
    }
  }
}
