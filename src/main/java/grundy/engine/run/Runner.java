package grundy.engine.run;

import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs one program on one input after another. It belongs to one thread at a time. */
public final class Runner implements AutoCloseable {
  private final Machine machine;
  private final Program program;
  private final Limits limits;
  private final SharingPolicy policy;
  private final @Nullable Program sharedForm;
  private @Nullable ChildJvm shared;

  /** Not to be used again, and kept only until its output has been read. */
  private @Nullable ChildJvm finished;

  Runner(Machine machine, Program program, Limits limits, boolean share) {
    this.machine = machine;
    this.program = program;
    this.limits = limits;
    this.policy = new SharingPolicy(limits);
    this.sharedForm = share ? SharingPolicy.sharedForm(program).orElse(null) : null;
  }

  public RunFacts run(Bytes input) throws InterruptedException {
    return run(input, List.of());
  }

  /**
   * Runs in a shared JVM where {@link SharingPolicy} allows it, else in a fresh one. A shared pass
   * stands; for a shared failure, ask {@link SharingPolicy#mustRepeat}.
   */
  public RunFacts run(Bytes input, List<String> arguments) throws InterruptedException {
    if (sharedForm != null && policy.nextKind() != JvmKind.FRESH) {
      Optional<RunFacts> facts = tryShared(sharedForm, input, arguments);
      if (facts.isPresent()) {
        return remember(facts.get());
      }
    }
    return runFresh(input, arguments);
  }

  public RunFacts runFresh(Bytes input) throws InterruptedException {
    return runFresh(input, List.of());
  }

  public RunFacts runFresh(Bytes input, List<String> arguments) throws InterruptedException {
    discardFinished();
    ChildJvm jvm = machine.take(limits, JvmKind.FRESH);
    finished = jvm;
    try {
      if (shared != null) {
        shared.freeDiskSpace();
      }
      return remember(jvm.runAlone(program, input, arguments));
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeFaultException("cannot run the program: " + Reasons.of(e), e);
    } finally {
      jvm.kill();
      machine.checkOpen();
    }
  }

  /** Makes every later run fresh. Call it when a fresh JVM has disagreed with a shared one. */
  public void stopSharing() {
    policy.stop();
  }

  private Optional<RunFacts> tryShared(Program rewritten, Bytes input, List<String> arguments)
      throws InterruptedException {
    discardFinished();
    if (shared != null && policy.mustRetire(shared.usedCpuMillis())) {
      close();
    }
    ChildJvm jvm = shared == null ? machine.take(limits, policy.nextKind()) : shared;
    shared = null;
    finished = jvm;
    try {
      Optional<RunFacts> facts =
          jvm.runShared(rewritten, input, arguments, policy).filter(policy::accepts);
      if (facts.isPresent() && policy.mayReuse(facts.get())) {
        shared = jvm;
        finished = null;
      }
      return facts;
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty(); // The fresh run names the fault, if it lasts.
    }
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
    finished = shared;
    shared = null;
    discardFinished();
  }
}
