package grundy.engine.judge;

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

  static CaseResult notRun(String name, boolean sample, Verdict verdict, String message) {
    return new CaseResult(name, verdict, 0, 0, 0, false, sample, message, null);
  }

  public boolean failed() {
    return verdict != Verdict.AC && verdict != Verdict.SKIPPED;
  }

  public CaseResult withoutTranscript() {
    return new CaseResult(
        name, verdict, cpuMillis, wallMillis, memoryKib, shared, sample, message, null);
  }
}
