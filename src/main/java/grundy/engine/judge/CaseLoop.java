package grundy.engine.judge;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.run.RunFacts;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.CaseData;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the cases of one grading, several at once, to the result that running them in order gives.
 */
final class CaseLoop {
  private static final int MAX_TRANSCRIPTS = 3;

  /** The cases in order, and the first failure if it was the program's. */
  record Findings(List<CaseResult> cases, @Nullable Failure first) {}

  private final GradeRequest request;
  private final Compiled program;
  private final List<TestCase> cases;
  private final Consumer<Event> listener;
  private final NavigableMap<Integer, CaseResult> results = new TreeMap<>();
  private final NavigableMap<Integer, Thread> running = new TreeMap<>();
  private int next;
  private int last;
  private int firstFailed = Integer.MAX_VALUE;
  private boolean sharingMisled;
  private @Nullable Failure first;
  private @Nullable Throwable abort;

  CaseLoop(GradeRequest request, Compiled program, List<TestCase> cases, Consumer<Event> listener) {
    this.request = request;
    this.program = program;
    this.cases = cases;
    this.listener = listener;
    this.last = cases.size() - 1;
  }

  /** Gives each case judge a thread. */
  Findings run(List<CaseJudge> caseJudges) throws InterruptedException {
    List<Thread> workers = new ArrayList<>();
    for (CaseJudge caseJudge : caseJudges) {
      Thread worker = new Thread(() -> work(caseJudge), "grundy-cases");
      worker.setDaemon(true);
      worker.start();
      workers.add(worker);
    }
    InterruptedException interrupt = null;
    for (Thread worker : workers) {
      while (worker.isAlive()) {
        try {
          worker.join();
        } catch (InterruptedException e) {
          interrupt = e;
          stopAfter(-1);
        }
      }
    }
    if (interrupt != null) {
      throw interrupt;
    }
    return findings();
  }

  private void work(CaseJudge caseJudge) {
    for (int index = claim(); index >= 0; index = claim()) {
      TestCase testCase = cases.get(index);
      try {
        examine(caseJudge, index, testCase);
      } catch (InterruptedException outdated) {
        return;
      } catch (JudgeFaultException | IOException | UncheckedIOException e) {
        finish(
            index,
            CaseResult.notRun(testCase.name(), isSample(testCase), Verdict.JE, Reasons.of(e)),
            null);
      } catch (RuntimeException | Error e) {
        abandon(index, e);
      }
    }
  }

  private void examine(CaseJudge caseJudge, int index, TestCase testCase)
      throws IOException, InterruptedException {
    CaseData data = testCase.data().get();
    Outcome outcome = caseJudge.probe(data);
    if (outcome.verdict() != Verdict.AC
        && outcome.facts().shared()
        && mustConfirm(index, outcome)) {
      outcome = caseJudge.examineFresh(data);
      noteConfirmation(outcome);
    }
    boolean failed = outcome.verdict() != Verdict.AC;
    boolean shown = failed ? failuresBefore(index) < MAX_TRANSCRIPTS : isSample(testCase);
    RunFacts facts = outcome.facts();
    CaseResult result =
        new CaseResult(
            testCase.name(),
            outcome.verdict(),
            facts.cpuMillis(),
            facts.wallMillis(),
            facts.memoryKib(),
            facts.shared(),
            isSample(testCase),
            outcome.reason(),
            shown ? Transcripts.of(data, outcome) : null);
    String source =
        request.problem() instanceof OneInput ? "this input" : "case " + testCase.name();
    Failure failure =
        failed && failuresBefore(index) == 0
            ? Failure.of(source, request.problem(), program, data, outcome)
            : null;
    finish(index, result, failure);
  }

  /**
   * The verdict always rests on a fresh JVM. Only a further wrong answer of a program that has
   * already failed is taken as it came, unless a fresh JVM has once disagreed with a shared one.
   */
  private synchronized boolean mustConfirm(int index, Outcome outcome) {
    return index <= firstFailed || outcome.verdict() != Verdict.WA || sharingMisled;
  }

  private synchronized void noteConfirmation(Outcome fresh) {
    sharingMisled |= fresh.verdict() == Verdict.AC;
  }

  private synchronized int claim() {
    if (next > last) {
      return -1;
    }
    running.put(next, Thread.currentThread());
    return next++;
  }

  private synchronized long failuresBefore(int index) {
    return index <= firstFailed
        ? 0
        : results.subMap(firstFailed, index).values().stream()
            .filter(CaseResult::failed)
            .limit(MAX_TRANSCRIPTS)
            .count();
  }

  private synchronized void finish(int index, CaseResult result, @Nullable Failure failure) {
    running.remove(index);
    if (index > last) {
      return;
    }
    results.put(index, result);
    if (result.failed() && index < firstFailed) {
      firstFailed = index;
      first = failure;
    }
    if (endsGrading(result)) {
      stopAfter(index);
    }
    listener.accept(new Event.CaseFinished(index, result));
  }

  private boolean endsGrading(CaseResult result) {
    StopAfter stop = request.options().stopAfter();
    return result.verdict() == Verdict.JE
        || (stop == StopAfter.TIMEOUT && result.verdict() == Verdict.TLE)
        || (stop == StopAfter.FAILURE && result.failed());
  }

  private synchronized void abandon(int index, Throwable cause) {
    running.remove(index);
    if (index <= last) {
      abort = cause;
      stopAfter(-1);
    }
  }

  private synchronized void stopAfter(int index) {
    last = Math.min(last, index);
    running.tailMap(index, false).values().forEach(Thread::interrupt);
  }

  private synchronized Findings findings() {
    if (abort instanceof RuntimeException e) {
      throw e;
    } else if (abort instanceof Error e) {
      throw e;
    }
    List<CaseResult> ordered = new ArrayList<>();
    int failures = 0;
    for (int index = 0; index < cases.size(); index++) {
      TestCase testCase = cases.get(index);
      CaseResult result =
          index > last
              ? CaseResult.notRun(testCase.name(), isSample(testCase), Verdict.SKIPPED, "")
              : results.get(index);
      if (result == null) {
        throw new CancellationException("case " + testCase.name() + " was interrupted");
      }
      boolean surplus = result.failed() && ++failures > MAX_TRANSCRIPTS;
      ordered.add(surplus ? result.withoutTranscript() : result);
    }
    return new Findings(ordered, first);
  }

  private static boolean isSample(TestCase testCase) {
    return testCase.origin() == TestCase.Origin.SAMPLE;
  }
}
