package grundy.engine.judge;

import grundy.engine.run.Executable;
import grundy.engine.run.KeptJvm;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.engine.run.SharingPolicy;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Judges one program on one input after another: run, classify, compare. It belongs to one thread.
 * An outcome's output can be read until the next run. A fault of the judge is thrown, not returned.
 */
public final class CaseJudge implements AutoCloseable {
  private final Executable program;
  private final Limits limits;
  private final boolean share;
  private final Runner runner;
  private final Classifier classifier;
  private final Checker checker;
  private final @Nullable ValidatedRuns validated;

  public CaseJudge(Executable program, Limits limits, Checker checker, boolean share) {
    this(program, limits, checker, share, KeptJvm.NONE);
  }

  public CaseJudge(
      Executable program, Limits limits, Checker checker, boolean share, KeptJvm kept) {
    this.program = program;
    this.limits = limits;
    this.share = share;
    this.runner = program.open(limits, share, kept);
    this.classifier = new Classifier(program.fileByClass(), limits);
    this.checker = checker;
    this.validated =
        checker instanceof Validator validator
            ? new ValidatedRuns(runner, classifier, validator)
            : null;
  }

  /** The outcome to report: a failure that the policy distrusts is run again in a fresh JVM. */
  public Outcome confirm(CaseData data, Outcome probed, boolean decides)
      throws InterruptedException {
    if (probed.verdict() == Verdict.AC || !SharingPolicy.mustRepeat(probed.facts(), decides)) {
      return probed;
    }
    Outcome fresh = examineFresh(data);
    if (fresh.verdict() == Verdict.AC) {
      runner.policy().recordDisagreement(probed.facts());
    }
    return fresh;
  }

  /** The quickest outcome, good for steering a search but not for reporting a failure. */
  public Outcome probe(CaseData data) throws InterruptedException {
    return judge(data, /* fresh= */ false);
  }

  /** As {@link #probe}, or nothing if it takes more CPU time. It must not be interactive. */
  public Optional<Outcome> probeWithin(CaseData data, long cpuMillis) throws InterruptedException {
    return runner.runWithin(data.input(), data.setup(), cpuMillis).map(run -> outcome(data, run));
  }

  public Outcome examineFresh(CaseData data) throws InterruptedException {
    return judge(data, /* fresh= */ true);
  }

  public Executable program() {
    return program;
  }

  Limits limits() {
    return limits;
  }

  /** Another case judge of the same program, which the caller closes. */
  CaseJudge withLimits(Limits other) {
    return new CaseJudge(program, other, checker, share);
  }

  /** Starts a JVM in the background, for a fresh run that is likely to come. */
  void prepareFresh() {
    program.prepare(limits, /* share= */ false);
  }

  private Outcome judge(CaseData data, boolean fresh) throws InterruptedException {
    try {
      if (validated != null) {
        return ifFair(validated.judge(data));
      }
      RunFacts facts =
          fresh
              ? runner.runFresh(data.input(), data.setup())
              : runner.run(data.input(), data.setup());
      return outcome(data, facts);
    } catch (IOException | UncheckedIOException e) {
      throw cannotCheck(e);
    }
  }

  private Outcome outcome(CaseData data, RunFacts facts) {
    try {
      Optional<Outcome> abnormal = classifier.classify(facts);
      return ifFair(
          abnormal.isPresent() ? abnormal.get() : Outcome.of(check(data, facts.output()), facts));
    } catch (IOException | UncheckedIOException e) {
      throw cannotCheck(e);
    }
  }

  private static JudgeFaultException cannotCheck(Exception e) {
    return new JudgeFaultException("cannot check the output: " + Reasons.of(e), e);
  }

  /** Where no answer is known, a checker is given the output as the answer too. */
  Ruling check(CaseData data, Bytes output) throws IOException {
    if (data.isAnswered()) {
      return checker.check(data, output);
    }
    return checker.needsNoAnswer()
        ? checker.check(data.copiedTo(data.input(), output), output)
        : Ruling.ACCEPTED;
  }

  /** Whether the case's own answer would pass as an output. */
  public boolean acceptsAnswer(CaseData data) {
    try {
      return !data.isAnswered() || checker.check(data, data.answer()).accepted();
    } catch (IOException | UncheckedIOException e) {
      throw cannotCheck(e);
    }
  }

  private static Outcome ifFair(Outcome outcome) {
    RunFacts facts = outcome.facts();

    if (outcome.verdict() != Verdict.AC && facts.machineTrouble() != null) {
      throw new JudgeFaultException(facts.machineTrouble());
    }
    return outcome;
  }

  @Override
  public void close() {
    runner.close();
  }
}
