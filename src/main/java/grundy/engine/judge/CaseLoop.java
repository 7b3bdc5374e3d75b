package grundy.engine.judge;

import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.run.SharingPolicy;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.CaseData;
import grundy.problem.Ruling;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/** Runs the cases of one grading, and keeps how each went, the score and the first failure. */
final class CaseLoop {
  private static final int MAX_TRANSCRIPTS = 3;

  /** The failure is kept only where it may be the first. */
  private record Run(
      CaseResult result,
      Ruling.@Nullable Points points,
      boolean costly,
      @Nullable Failure failure) {}

  private final ActiveJob active;
  private final GradeOptions options;

  private final List<TestCase> cases;
  private final Scorecard card;
  private final NavigableSet<Integer> failed = new ConcurrentSkipListSet<>();
  private final List<CaseResult> results = new ArrayList<>();
  private int failures;

  /** Set once no case is run but for the score. */
  private boolean stopped;

  private @Nullable Failure first;
  private @Nullable CaseResult decidingFault;

  CaseLoop(ActiveJob active, List<TestCase> cases, Scorecard card) {
    this.active = active;
    this.options = active.job().options();

    this.cases = cases;
    this.card = card;
    this.stopped =
        active.problem().rules().scoring().isScored()
            && (options.stopAfter() != StopAfter.LAST_CASE || options.purpose() == Purpose.MARK);
  }

  /** Gives each judge a thread, and returns a result for every case. */
  List<CaseResult> run(List<CaseJudge> judges) throws InterruptedException {
    active.tell(new Event.Running(cases.stream().map(TestCase::name).toList()));
    List<OrderedRuns.Lane<Run>> lanes = new ArrayList<>();
    judges.forEach(judge -> lanes.add(number -> runOrFault(judge, (int) number)));
    new OrderedRuns<Run>(cases.size(), this::keep)
        .startingWith(active.readyLanes())
        .run(lanes, () -> {});
    for (TestCase skipped : cases.subList(results.size(), cases.size())) {
      results.add(CaseResult.notRun(skipped, Verdict.SKIPPED, ""));
    }
    return results;
  }

  @Nullable Failure firstFailure() {
    return first;
  }

  /** A fault of the judge on a case that decides the verdict or a mark. */
  @Nullable CaseResult decidingFault() {
    return decidingFault;
  }

  private Run runOrFault(CaseJudge judge, int index) throws InterruptedException {
    try {
      return isWanted(cases.get(index))
          ? runCase(judge, index)
          : notRun(index, Verdict.SKIPPED, "");
    } catch (JudgeFaultException | IOException | UncheckedIOException e) {
      return notRun(index, Verdict.JE, Reasons.of(e));
    }
  }

  private Run notRun(int index, Verdict verdict, String message) {
    return new Run(
        CaseResult.notRun(cases.get(index), verdict, message), null, verdict == Verdict.JE, null);
  }

  private Run runCase(CaseJudge judge, int index) throws IOException, InterruptedException {
    TestCase testCase = cases.get(index);
    CaseData data = testCase.data().get();
    Outcome outcome = judge.probe(data);
    boolean decides = decides(testCase);
    outcome = judge.confirm(data, outcome, decides);
    if (decides || isCounted()) {
      OtherEncodings.checkStands(outcome, data, judge);
    }
    if (outcome.verdict() == Verdict.AC) {
      Transcript transcript = testCase.isSample() ? Transcripts.of(data, outcome) : null;
      return new Run(CaseResult.of(testCase, outcome, transcript), outcome.points(), false, null);
    }
    failed.add(index);
    long before = failed.headSet(index).stream().limit(MAX_TRANSCRIPTS).count();
    String source = active.job().input() == null ? "case " + testCase.name() : "this input";
    return new Run(
        CaseResult.of(
            testCase, outcome, before < MAX_TRANSCRIPTS ? Transcripts.of(data, outcome) : null),
        outcome.points(),
        outcome.isCostly(),
        before == 0 ? Failure.of(source, active.problem(), judge.program(), data, outcome) : null);
  }

  private synchronized boolean isWanted(TestCase testCase) {
    return !stopped || card.needs(testCase);
  }

  /** Whether the case decides the verdict or a mark, as far as the cases kept so far show. */
  private synchronized boolean decides(TestCase testCase) {
    return SharingPolicy.decides(failures == 0, card.needs(testCase));
  }

  /** Whether the number of cases passed is shown as part of someone's mark. */
  private boolean isCounted() {
    return options.purpose() == Purpose.MARK;
  }

  /** Says whether any later case is to run. */
  private synchronized boolean keep(Run made) {
    int index = results.size();
    TestCase testCase = cases.get(index);
    boolean decides = decides(testCase);
    Run run = isWanted(testCase) ? scored(index, made) : notRun(index, Verdict.SKIPPED, "");
    CaseResult result = run.result();
    if (result.failed() && failures++ == 0) {
      first = run.failure();
    }
    results.add(
        result.failed() && failures > MAX_TRANSCRIPTS ? result.withoutTranscript() : result);
    active.tell(new Event.CaseFinished(index, result));
    if (result.verdict() == Verdict.JE && (decides || isCounted())) {
      decidingFault = result;
      return false;
    }
    stopped |= stopsAfter(run);
    return !result.failed()
        || cases.subList(index + 1, cases.size()).stream().anyMatch(this::isWanted);
  }

  private Run scored(int index, Run run) {
    try {
      if (run.result().verdict() != Verdict.JE) {
        card.add(
            cases.get(index),
            run.result().verdict(),
            active.problem().rules().scoring().isScored() ? run.points() : null);
      }
      return run;
    } catch (JudgeFaultException e) {
      return notRun(index, Verdict.JE, Reasons.of(e));
    }
  }

  private boolean stopsAfter(Run run) {
    return switch (options.stopAfter()) {
      case FAILURE -> run.result().failed();
      case TIMEOUT -> run.costly();
      case LAST_CASE -> false;
    };
  }
}
