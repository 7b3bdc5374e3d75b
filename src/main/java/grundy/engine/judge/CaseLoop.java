package grundy.engine.judge;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.CaseData;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/** Runs the cases of one grading, and keeps how each went and the first failure. */
final class CaseLoop {
  private static final int MAX_TRANSCRIPTS = 3;

  /** The failure is kept only where it may be the first. */
  private record Run(CaseResult result, @Nullable Failure failure) {}

  private final Grading grading;
  private final Compiled program;
  private final List<TestCase> cases;
  private final NavigableSet<Integer> failed = new ConcurrentSkipListSet<>();
  private final List<CaseResult> results = new ArrayList<>();
  private int failures;
  private @Nullable Failure first;

  CaseLoop(Grading grading, Compiled program, List<TestCase> cases) {
    this.grading = grading;
    this.program = program;
    this.cases = cases;
  }

  /** Gives each judge a thread, and returns a result for every case. */
  List<CaseResult> run(List<CaseJudge> judges) throws InterruptedException {
    grading.tell(new Event.Running(cases.stream().map(TestCase::name).toList()));
    List<OrderedRuns.Worker<Run>> workers = new ArrayList<>();
    judges.forEach(judge -> workers.add(number -> runOrFault(judge, (int) number)));
    new OrderedRuns<Run>(cases.size(), this::keep).run(workers, () -> {});
    for (TestCase skipped : cases.subList(results.size(), cases.size())) {
      results.add(CaseResult.notRun(skipped, Verdict.SKIPPED, ""));
    }
    return results;
  }

  /** Null if no case failed, or the first that did was a fault of the judge. */
  @Nullable Failure firstFailure() {
    return first;
  }

  private Run runOrFault(CaseJudge judge, int index) throws InterruptedException {
    try {
      return runCase(judge, index);
    } catch (JudgeFaultException | IOException | UncheckedIOException e) {
      return new Run(CaseResult.notRun(cases.get(index), Verdict.JE, Reasons.of(e)), null);
    }
  }

  private Run runCase(CaseJudge judge, int index) throws IOException, InterruptedException {
    TestCase testCase = cases.get(index);
    CaseData data = testCase.data().get();
    Outcome outcome = judge.probe(data);
    // With no failure known before it, this case may be the one that decides the verdict.
    boolean mayBeFirst = failed.lower(index) == null;
    outcome = judge.confirm(data, outcome, mayBeFirst || options().purpose() == Purpose.MARK);
    if (outcome.verdict() == Verdict.AC) {
      Transcript transcript = testCase.isSample() ? Transcripts.of(data, outcome) : null;
      return new Run(CaseResult.of(testCase, outcome, transcript), null);
    }
    failed.add(index);
    long before = failed.headSet(index).stream().limit(MAX_TRANSCRIPTS).count();
    String source = grading.job().input() == null ? "case " + testCase.name() : "this input";
    return new Run(
        CaseResult.of(
            testCase, outcome, before < MAX_TRANSCRIPTS ? Transcripts.of(data, outcome) : null),
        before == 0 ? Failure.of(source, grading.problem(), program, data, outcome) : null);
  }

  private boolean endsGrading(Verdict verdict) {
    return switch (options().stopAfter()) {
      case FAILURE -> verdict != Verdict.AC;
      case TIMEOUT -> verdict == Verdict.TLE || verdict == Verdict.JE;
      case LAST_CASE -> verdict == Verdict.JE && options().purpose() == Purpose.MARK;
    };
  }

  /** Says whether the next case is to run. */
  private boolean keep(Run run) {
    CaseResult result = run.result();
    if (result.failed() && failures++ == 0) {
      first = run.failure();
    }
    results.add(
        result.failed() && failures > MAX_TRANSCRIPTS ? result.withoutTranscript() : result);
    grading.tell(new Event.CaseFinished(results.size() - 1, result));
    return !endsGrading(result.verdict());
  }

  private GradeOptions options() {
    return grading.job().options();
  }
}
