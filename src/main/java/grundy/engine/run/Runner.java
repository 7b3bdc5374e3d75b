package grundy.engine.run;

import grundy.engine.rewrite.Program;
import grundy.engine.run.ChildJvm.SharedRun;
import grundy.engine.run.RunFacts.Breach;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs one {@link Executable} on one input after another, in a shared JVM where {@link
 * SharingPolicy} allows it. A run's output can be read until the next. It belongs to one thread at
 * a time.
 *
 * <p>A program that its guard stops has no facts: that is an {@link UnusableInputException}.
 */
public final class Runner implements AutoCloseable {

  private final Executable executable;
  private final Machine machine;
  private final SharingPolicy policy;
  private final KeptJvm kept;
  private final Limits limits;

  /** The same, but for {@link #limitTime}. */
  private Limits ofRuns;

  private @Nullable ChildJvm shared;

  /** Closes a process that is not to be used again, once its output has been read. */
  private @Nullable Runnable finished;

  Runner(Executable executable, Limits limits, SharingPolicy policy, KeptJvm kept) {
    this.executable = executable;
    this.machine = executable.machine;
    this.limits = limits;
    this.ofRuns = limits;
    this.policy = policy;
    this.kept = kept;
  }

  /** The quickest run. A shared pass stands; for a shared failure, ask the {@link #policy}. */
  public RunFacts run(Bytes input, CaseSetup setup) throws InterruptedException {
    Optional<RunFacts> facts = runShared(input, setup).facts();
    return facts.isPresent() ? facts.get() : runFresh(input, setup);
  }

  /** The quickest run, or nothing if it takes more CPU time than this, which is not looked into. */
  public Optional<RunFacts> runWithin(Bytes input, CaseSetup setup, long cpuMillis)
      throws InterruptedException {
    Limits usual = ofRuns;
    limitTime(cpuMillis);
    try {
      SharedRun first = runShared(input, setup);
      return first.facts().isPresent() || first.outOfTime()
          ? first.facts()
          : Optional.of(runFresh(input, setup)).filter(run -> !run.breaches().contains(Breach.CPU));
    } finally {
      ofRuns = usual;
    }
  }

  private SharedRun runShared(Bytes input, CaseSetup setup) throws InterruptedException {
    Optional<Program> form =
        policy.mayShare(executable.adapted(setup))
            ? executable.sharedForm(limits)
            : Optional.empty();
    return form.isPresent() ? tryShared(form.get(), input, setup) : SharedRun.NONE;
  }

  /** For a program whose output is wanted, not judged: a run that ends badly is a fresh one. */
  public RunFacts runSurely(Bytes input, CaseSetup setup) throws InterruptedException {
    RunFacts first = run(input, setup);
    RunFacts facts =
        SharingPolicy.mustRepeat(first, /* decides= */ !first.clean())
            ? runFresh(input, setup)
            : first;
    // A full disk may have cut the output short, though the program ended well.
    if (facts.machineTrouble() != null) {
      throw new JudgeFaultException(facts.machineTrouble());
    }
    return facts;
  }

  /** A run in a process of its own, whose input and output are files. */
  public RunFacts runFresh(Bytes input, CaseSetup setup) throws InterruptedException {
    try {
      if (shared != null) {
        shared.freeDiskSpace();
      }
      RunFacts facts = executable.unlessStopped(start(input, setup, null).await());
      policy.record(facts);
      return facts;
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeFaultException("cannot run " + executable.name() + ": " + Reasons.of(e), e);
    } finally {
      machine.checkOpen();
    }
  }

  /** A run in a process of its own, whose input and output are pipes to a validator. */
  public Interaction.Facts talk(
      CaseSetup setup, ValidatorCall validator, @Nullable Conversation record)
      throws IOException, InterruptedException {
    try (Interaction interaction = new Interaction(machine.workspace(), record)) {
      Interaction.Facts facts =
          interaction.run(start(Bytes.of(""), setup, interaction.ofProgram()), validator);
      executable.unlessStopped(facts.program());
      return facts;
    } finally {
      machine.checkOpen();
    }
  }

  public SharingPolicy policy() {
    return policy;
  }

  public Limits limits() {
    return ofRuns;
  }

  /** Holds later runs to this CPU time, if that is less than at first, and keeps a warm JVM. */
  public void limitTime(long cpuMillis) {
    ofRuns = limits.withCpuMillis(Math.min(cpuMillis, limits.cpuMillis()));
  }

  private ActiveRun start(Bytes input, CaseSetup setup, RunFolder.@Nullable Pipes pipes)
      throws IOException, InterruptedException {
    discardFinished();
    ActiveRun run = executable.start(input, executable.adapted(setup), pipes, ofRuns);
    finished = run::close;
    return run;
  }

  private SharedRun tryShared(Program form, Bytes input, CaseSetup setup)
      throws InterruptedException {
    discardFinished();
    ChildJvm jvm = shared == null ? take(policy.kind()) : shared;
    shared = null;
    finished = jvm::close;
    try {
      SharedRun run = jvm.runShared(form, input, setup, ofRuns, policy);
      Optional<RunFacts> facts = run.facts().filter(ended -> policy.accepts(ended, setup));
      facts.ifPresent(policy::record);
      if (facts.isPresent() && SharingPolicy.mayReuse(facts.get())) {
        shared = jvm;
        finished = null;
      } else if (facts.isEmpty() && jvm.hasEnded()) {
        policy.recordRefusal();
      }
      return new SharedRun(facts, run.outOfTime());
    } catch (IOException | UncheckedIOException e) {
      return SharedRun.NONE; // The fresh run names the fault, if it lasts.
    }
  }

  private ChildJvm take(JvmKind kind) throws InterruptedException {
    Optional<ChildJvm> used = kept.take(limits, kind);
    return used.isPresent() ? used.get() : machine.take(limits, kind);
  }

  private void discardFinished() {
    if (finished != null) {
      finished.run();
      finished = null;
    }
  }

  @Override
  public void close() {
    discardFinished();
    if (shared != null && policy.mayServeAnother(shared.usedMemoryKib())) {
      kept.keep(shared);
    } else {
      KeptJvm.discard(shared);
    }
    shared = null;
  }
}
