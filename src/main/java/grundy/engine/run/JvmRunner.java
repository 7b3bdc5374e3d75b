package grundy.engine.run;

import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a Java program, in a shared JVM where {@link SharingPolicy} allows it. */
final class JvmRunner implements Runner {
  private final Machine machine;
  private final Program program;
  private final Limits limits;
  private final KeptJvm kept;
  private final SharingPolicy policy;
  private final @Nullable Program sharedForm;
  private @Nullable Program freshForm;
  private @Nullable ChildJvm shared;

  /** Not to be used again, and kept only until its output has been read. */
  private @Nullable ChildJvm finished;

  JvmRunner(Machine machine, Program program, Limits limits, boolean share, KeptJvm kept) {
    this.kept = kept;
    this.machine = machine;
    this.program = program;
    this.limits = limits;
    this.policy = new SharingPolicy(limits);
    this.sharedForm = share ? SharingPolicy.sharedForm(program).orElse(null) : null;
  }

  @Override
  public RunFacts run(Bytes input, CaseSetup setup) throws InterruptedException {
    if (sharedForm != null && policy.nextKind() != JvmKind.FRESH) {
      Optional<RunFacts> facts = tryShared(sharedForm, input, setup);
      if (facts.isPresent()) {
        return remember(facts.get());
      }
    }
    return runFresh(input, setup);
  }

  @Override
  public RunFacts runFresh(Bytes input, CaseSetup setup) throws InterruptedException {
    discardFinished();
    ChildJvm jvm = machine.take(limits, JvmKind.FRESH);
    finished = jvm;
    try {
      if (shared != null) {
        shared.freeDiskSpace();
      }
      return remember(jvm.startAlone(freshForm(), input, setup).await());
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeFaultException("cannot run the program: " + Reasons.of(e), e);
    } finally {
      jvm.kill();
      machine.checkOpen();
    }
  }

  @Override
  public Interaction.Facts talk(
      CaseSetup setup, ValidatorCall validator, @Nullable Conversation record)
      throws IOException, InterruptedException {
    discardFinished();
    try (Interaction interaction = new Interaction(machine.workspace(), record);
        ChildJvm jvm = machine.start(limits, interaction.ofProgram())) {
      return interaction.run(jvm.startAlone(freshForm(), Bytes.of(""), setup), validator);
    } finally {
      machine.checkOpen();
    }
  }

  @Override
  public void stopSharing() {
    policy.stop();
  }

  private Program freshForm() throws InterruptedException {
    if (freshForm == null) {
      freshForm = machine.guarded(program, limits);
    }
    return freshForm;
  }

  private Optional<RunFacts> tryShared(Program rewritten, Bytes input, CaseSetup setup)
      throws InterruptedException {
    discardFinished();

    ChildJvm jvm = shared == null ? take(policy.nextKind()) : shared;
    shared = null;
    finished = jvm;
    try {
      Optional<RunFacts> facts =
          jvm.runShared(rewritten, input, setup, policy).filter(policy::accepts);
      if (facts.isPresent() && SharingPolicy.mayReuse(facts.get())) {
        shared = jvm;
        finished = null;
      } else if (facts.isEmpty() && jvm.hasEnded()) {
        policy.recordRefusal();
      }
      return facts;
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty(); // The fresh run names the fault, if it lasts.
    }
  }

  private ChildJvm take(JvmKind kind) throws InterruptedException {
    Optional<ChildJvm> used = kept.take(limits, kind);
    return used.isPresent() ? used.get() : machine.take(limits, kind);
  }

  private RunFacts remember(RunFacts facts) {
    policy.record(facts);
    return facts;
  }

  private void discardFinished() {
    if (finished != null) {
      finished.close();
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
