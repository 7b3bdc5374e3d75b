package grundy.view.html;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.Transcript;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row for each case, and the transcripts. When not all fit, failures come before the rest.
 *
 * @param cut says how many rows are left out; empty if none is
 * @param runsCut the same for transcripts
 */
record CaseTable(
    List<Row> rows,
    String cut,
    List<Run> runs,
    String runsCut,
    String timeLimit,
    String memoryLimit,
    boolean anyShared,
    boolean ofTests) {
  private static final int ROWS_BYTES = 190_000;
  private static final int ROW_MARKUP = 620;
  private static final int RUNS_BYTES = 200_000;
  private static final int RUN_MARKUP = 1_200;

  record Row(
      String name, Badge badge, String message, Gauge time, Gauge memory, String runAnchor) {}

  record Run(
      String anchor,
      String name,
      Badge badge,
      boolean open,
      boolean ofTests,
      Excerpt input,
      OutputDiff comparison,
      @Nullable ConversationView conversation,
      @Nullable Excerpt ignoredOutput,
      @Nullable Excerpt standardError) {

    boolean compares() {
      return !comparison.rows().isEmpty();
    }

    int size() {
      return RUN_MARKUP
          + Html.size(name)
          + Html.size(input.text())
          + (conversation == null ? 0 : conversation.size())
          + comparison.rows().stream().mapToInt(OutputDiff.Row::size).sum()
          + (ignoredOutput == null ? 0 : Html.size(ignoredOutput.text()))
          + (standardError == null ? 0 : Html.size(standardError.text()));
    }
  }

  boolean hasRuns() {
    return !runs.isEmpty();
  }

  static CaseTable of(List<CaseResult> cases, Limits limits, boolean ofTests) {
    ByteBudget forRows = new ByteBudget(ROWS_BYTES);
    ByteBudget forRuns = new ByteBudget(RUNS_BYTES);
    Map<Integer, Row> rows = new TreeMap<>();
    Map<Integer, Run> runs = new TreeMap<>();
    for (int index : failuresFirst(cases)) {
      CaseResult result = cases.get(index);
      String name = Html.clip(result.name(), 200);
      String message = Html.clip(PageWords.of(result.message()), 600);
      if (!forRows.spend(ROW_MARKUP + Html.size(name) + Html.size(message))) {
        break;
      }
      String anchor = "";
      if (result.transcript() != null) {
        Run run =
            run("case-" + (index + 1), name, result, result.transcript(), runs.isEmpty(), ofTests);
        if (forRuns.spend(run.size())) {
          runs.put(index, run);
          anchor = run.anchor();
        }
      }
      rows.put(index, row(name, message, anchor, result, limits));
    }
    long transcripts = cases.stream().filter(result -> result.transcript() != null).count();
    return new CaseTable(
        List.copyOf(rows.values()),
        leftOut(cases.size() - rows.size()),
        List.copyOf(runs.values()),
        leftOut(transcripts - runs.size()),
        Words.duration(limits.cpuMillis()),
        Words.mebibytes(limits.memoryMib() * 1024L),
        cases.stream().anyMatch(CaseResult::shared),
        ofTests);
  }

  private static List<Integer> failuresFirst(List<CaseResult> cases) {
    return IntStream.range(0, cases.size())
        .boxed()
        .sorted(Comparator.comparing(index -> !cases.get(index).failed()))
        .toList();
  }

  private static Row row(
      String name, String message, String anchor, CaseResult result, Limits limits) {
    Verdict verdict = result.verdict();
    Gauge time = Gauge.NOT_RUN;
    Gauge memory = Gauge.NOT_RUN;
    if (ran(result)) {
      time = Gauge.time(result.cpuMillis(), limits, verdict == Verdict.TLE, result.shared());
      memory = Gauge.memory(result.memoryKib(), limits, verdict == Verdict.MLE, result.shared());
    }
    return new Row(name, Badge.of(verdict), result.failed() ? message : "", time, memory, anchor);
  }

  static boolean ran(CaseResult result) {
    return result.verdict() != Verdict.SKIPPED
        && (result.verdict() != Verdict.JE || result.wallMillis() > 0);
  }

  private static Run run(
      String anchor,
      String name,
      CaseResult result,
      Transcript transcript,
      boolean first,
      boolean ofTests) {
    String errors = transcript.standardError();
    String ignored = transcript.ignoredOutput();
    return new Run(
        anchor,
        name,
        Badge.of(result.verdict()),
        first && (result.failed() || !errors.isBlank() || ignored != null),
        ofTests,
        Excerpt.of(transcript.input(), 6_000),
        OutputDiff.of(transcript, result.verdict()),
        transcript.conversation() == null
            ? null
            : ConversationView.of(transcript.conversation(), result.verdict()),
        ignored == null ? null : Excerpt.of(ignored, first ? 20_000 : 6_000),
        errors.isBlank() ? null : Excerpt.of(errors, first ? 70_000 : 12_000));
  }

  private static String leftOut(long count) {
    return count == 0
        ? ""
        : Words.count(count, "more case")
            + " left out to keep this page small; --json has them all.";
  }
}
