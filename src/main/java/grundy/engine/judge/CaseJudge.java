package grundy.engine.judge;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.run.KeptJvm;
import grundy.engine.run.Machine;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.engine.run.SharingPolicy;
import grundy.engine.run.Tool;
import grundy.engine.run.Toolbox;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.problem.CaseData;
import grundy.problem.CaseSetup;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Judges one program on one input after another: run, classify, compare. It belongs to one thread.
 * An outcome's output can be read until the next run. A fault of the judge is thrown, not returned.
 */
public final class CaseJudge implements AutoCloseable {
  private final Function<Limits, Runner> runners;
  private final Map<String, String> fileByClass;
  private final Runnable prepareFresh;
  private final Function<String, UnusableInputException> refusal;
  private final Limits limits;

  private final Runner runner;
  private final Classifier classifier;
  private final Checker checker;
  private final @Nullable ValidatedRuns validated;

  public CaseJudge(
      Machine machine, Compiled program, Limits limits, Checker checker, boolean share) {
    this(machine, program, limits, checker, share, KeptJvm.NONE);
  }

  CaseJudge(
      Machine machine,
      Compiled program,
      Limits limits,
      Checker checker,
      boolean share,
      KeptJvm kept) {
    this(
        each -> machine.open(program.program(), each, share, kept),
        program.fileByClass(),
        () -> machine.warmUp(limits, 1, /* share= */ false),
        machine::unconfinedRefusal,
        limits,
        checker);
  }

  /** For a program that is not Java. */
  public CaseJudge(Toolbox toolbox, Tool tool, Limits limits, Checker checker) {
    this(
        each -> toolbox.open(tool, each),
        Map.of(),
        () -> {},
        UnusableInputException::new,
        limits,
        checker);
  }

  private CaseJudge(
      Function<Limits, Runner> runners,
      Map<String, String> fileByClass,
      Runnable prepareFresh,
      Function<String, UnusableInputException> refusal,
      Limits limits,
      Checker checker) {
    this.refusal = refusal;
    this.runners = runners;
    this.fileByClass = fileByClass;
    this.prepareFresh = prepareFresh;
    this.limits = limits;
    this.runner = runners.apply(limits);
    this.classifier = new Classifier(fileByClass, limits);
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
    if (fresh.verdict() == Verdict.AC && probed.facts().clean()) {
      runner.stopSharing();
    }
    return fresh;
  }

  /** The quickest outcome, good for steering a search but not for reporting a failure. */
  public Outcome probe(CaseData data) throws InterruptedException {
    return judge(data, /* fresh= */ false);
  }

  public Outcome examineFresh(CaseData data) throws InterruptedException {
    return judge(data, /* fresh= */ true);
  }

  /** Runs a program whose output is wanted, not judged: AC means only that it ended well. */
  public Outcome execute(Bytes input, List<String> arguments) throws InterruptedException {
    CaseSetup setup = new CaseSetup(arguments, Map.of());
    RunFacts first = runner.run(input, setup);
    RunFacts facts =
        !first.clean() && SharingPolicy.mustRepeat(first, true)
            ? runner.runFresh(input, setup)
            : first;
    // A full disk may have cut the output short, though the program ended well.
    if (facts.machineTrouble() != null) {
      throw new JudgeFaultException(facts.machineTrouble());
    }
    return ifFair(classifier.classify(facts).orElse(Outcome.of(Ruling.ACCEPTED, facts)));
  }

  Limits limits() {
    return limits;
  }

  /** Another case judge of the same program, which the caller closes. */
  CaseJudge withCpuMillis(long millis) {
    return new CaseJudge(
        runners, fileByClass, prepareFresh, refusal, limits.withCpuMillis(millis), checker);
  }

  /** Starts a JVM in the background, for a fresh run that is likely to come. */
  void prepareFresh() {
    prepareFresh.run();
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
      Optional<Outcome> abnormal = classifier.classify(facts);
      return ifFair(
          abnormal.isPresent()
              ? abnormal.get()
              : Outcome.of(checker.check(data, facts.output()), facts));
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeFaultException("cannot check the output: " + Reasons.of(e), e);
    }
  }

  private Outcome ifFair(Outcome outcome) {
    RunFacts facts = outcome.facts();
    Optional<String> trespass = classifier.trespass(facts);
    if (trespass.isPresent()) {
      throw refusal.apply(trespass.get());
    }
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
