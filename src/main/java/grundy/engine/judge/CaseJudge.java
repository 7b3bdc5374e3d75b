package grundy.engine.judge;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.run.Machine;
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
import java.util.List;
import java.util.Optional;

/**
 * Judges one program on one input after another: run, classify, compare. It belongs to one thread.
 * An outcome's output can be read until the next run. A fault of the judge is thrown, not returned.
 */
public final class CaseJudge implements AutoCloseable {
  private final Machine machine;
  private final Compiled program;
  private final Limits limits;
  private final boolean share;
  private final Runner runner;
  private final Classifier classifier;
  private final Checker checker;

  public CaseJudge(
      Machine machine, Compiled program, Limits limits, Checker checker, boolean share) {
    this.machine = machine;
    this.program = program;
    this.limits = limits;
    this.share = share;
    this.runner = machine.open(program.program(), limits, share);
    this.classifier = new Classifier(program.fileByClass(), limits);
    this.checker = checker;
  }

  /** The outcome to report: a failure that the policy distrusts is run again in a fresh JVM. */
  public Outcome confirm(CaseData data, Outcome probed, boolean decides)
      throws InterruptedException {
    if (probed.verdict() == Verdict.AC || !SharingPolicy.mustRepeat(probed.facts(), decides)) {
      return probed;
    }
    Outcome fresh = examineFresh(data);
    if (fresh.verdict() == Verdict.AC && probed.facts().clean()) {
      runner.stopSharing();
    }
    return fresh;
  }

  /** The quickest outcome, good for steering a search but not for reporting a failure. */
  public Outcome probe(CaseData data) throws InterruptedException {
    return judge(data, runner.run(data.input()));
  }

  public Outcome examineFresh(CaseData data) throws InterruptedException {
    return judge(data, runner.runFresh(data.input()));
  }

  /** Runs a program whose output is wanted, not judged: AC means only that it ended well. */
  public Outcome execute(Bytes input, List<String> arguments) throws InterruptedException {
    RunFacts first = runner.run(input, arguments);
    RunFacts facts =
        !first.clean() && SharingPolicy.mustRepeat(first, true)
            ? runner.runFresh(input, arguments)
            : first;
    // A full disk may have cut the output short, though the program ended well.
    if (facts.machineTrouble() != null) {
      throw new JudgeFaultException(facts.machineTrouble());
    }
    return classifier.classify(facts).orElse(Outcome.of(Ruling.ACCEPTED, facts));
  }

  Limits limits() {
    return limits;
  }

  /** Another case judge of the same program, which the caller closes. */
  CaseJudge withCpuMillis(long millis) {
    return new CaseJudge(machine, program, limits.withCpuMillis(millis), checker, share);
  }

  /** Starts a JVM in the background, for a fresh run that is likely to come. */
  void prepareFresh() {
    machine.warmUp(limits, 1, /* share= */ false);
  }

  private Outcome judge(CaseData data, RunFacts facts) {
    Optional<Outcome> abnormal = classifier.classify(facts);
    return ifFair(abnormal.isPresent() ? abnormal.get() : compare(data, facts));
  }

  private static Outcome ifFair(Outcome outcome) {
    RunFacts facts = outcome.facts();
    if (outcome.verdict() != Verdict.AC && facts.machineTrouble() != null) {
      throw new JudgeFaultException(facts.machineTrouble());
    }
    return outcome;
  }

  private Outcome compare(CaseData data, RunFacts facts) {
    try {
      return Outcome.of(checker.check(data, facts.output()), facts);
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeFaultException("cannot compare the output: " + Reasons.of(e), e);
    }
  }

  @Override
  public void close() {
    runner.close();
  }
}
