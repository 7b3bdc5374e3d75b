package grundy.judge;

import grundy.fault.JudgeFaultException;
import grundy.fault.Reasons;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Mismatch;
import grundy.run.Machine;
import grundy.run.RunFacts;
import grundy.run.Runner;
import grundy.submission.Compilation.Compiled;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/**
 * Judges one program on one input after another: run, classify, compare. It belongs to one thread.
 * An outcome's output can be read until the next run. A fault of the judge is thrown, not returned.
 */
public final class Examiner implements AutoCloseable {
  private final Runner runner;
  private final Classifier classifier;
  private final Checker checker;

  public Examiner(
      Machine machine, Compiled program, Limits limits, Checker checker, boolean share) {
    this.runner = machine.open(program.program(), limits, share);
    this.classifier = new Classifier(program, limits);
    this.checker = checker;
  }

  /** An outcome that may be reported: a failure in a shared JVM is run again in a fresh one. */
  public Outcome examine(CaseData data) throws InterruptedException {
    Outcome outcome = probe(data);
    return outcome.verdict() != Verdict.AC && outcome.facts().shared()
        ? examineFresh(data)
        : outcome;
  }

  /** The quickest outcome, good for steering a search but not for reporting a failure. */
  public Outcome probe(CaseData data) throws InterruptedException {
    return judge(data, runner.run(data.input()));
  }

  public Outcome examineFresh(CaseData data) throws InterruptedException {
    return judge(data, runner.runFresh(data.input()));
  }

  private Outcome judge(CaseData data, RunFacts facts) {
    Optional<Outcome> abnormal = classifier.classify(facts);
    Outcome outcome = abnormal.isPresent() ? abnormal.get() : compare(data, facts);
    if (outcome.verdict() != Verdict.AC && facts.machineTrouble() != null) {
      throw new JudgeFaultException(facts.machineTrouble());
    }
    return outcome;
  }

  private Outcome compare(CaseData data, RunFacts facts) {
    try {
      Optional<Mismatch> mismatch = checker.check(data, facts.output());
      return mismatch.isEmpty()
          ? new Outcome(Verdict.AC, "", facts, null, null)
          : new Outcome(Verdict.WA, mismatch.get().message(), facts, mismatch.get(), null);
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeFaultException("cannot compare the output: " + Reasons.of(e), e);
    }
  }

  @Override
  public void close() {
    runner.close();
  }
}
