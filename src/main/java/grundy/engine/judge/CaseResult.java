package grundy.engine.judge;

import grundy.engine.run.RunFacts;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * How one case went.
 *
 * @param memoryKib the peak of the whole process, JVM included; 0 where it was not measured
 * @param shared the case ran in a JVM with others, so its CPU time is coarse and its memory is that
 *     JVM's peak so far
 * @param message why it failed; empty if it did not
 * @param transcript kept for the samples and the first few cases that failed
 */
public record CaseResult(
    String name,
    Verdict verdict,
    long cpuMillis,
    long wallMillis,
    long memoryKib,
    boolean shared,
    boolean sample,
    String message,
    @Nullable Transcript transcript) {

  static CaseResult of(TestCase testCase, Outcome outcome, @Nullable Transcript transcript) {
    RunFacts facts = outcome.facts();
    return new CaseResult(
        testCase.name(),
        outcome.verdict(),
        facts.cpuMillis(),
        facts.wallMillis(),
        facts.memoryKib(),
        facts.shared(),
        testCase.isSample(),
        outcome.reason(),
        transcript);
  }

  static CaseResult notRun(TestCase testCase, Verdict verdict, String message) {
    return new CaseResult(
        testCase.name(), verdict, 0, 0, 0, false, testCase.isSample(), message, null);
  }

  public boolean failed() {
    return verdict != Verdict.AC && verdict != Verdict.SKIPPED;
  }

  public CaseResult withoutTranscript() {
    return withTexts(name, message, null);
  }

  /** The same verdict and figures, with everything that is text replaced. */
  public CaseResult withTexts(String name, String message, @Nullable Transcript transcript) {
    return new CaseResult(
        name, verdict, cpuMillis, wallMillis, memoryKib, shared, sample, message, transcript);
  }
}
