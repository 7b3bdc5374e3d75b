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
  private boolean mayShare;
  private @Nullable ChildJvm shared;

  /** Dead or doubtful, and kept only until its output has been read. */
  private @Nullable ChildJvm finished;

  private Jit sharedJit = Jit.QUICK;
  private long lastCpuMillis;
  private boolean lastRunSuitsSharing = true;

  Runner(Machine machine, Program program, Limits limits, boolean mayShare) {
    this.machine = machine;
    this.program = program;
    this.limits = limits;
    this.mayShare = mayShare;
  }

  public RunFacts run(Bytes input) throws InterruptedException {
    return run(input, List.of());
  }

  /**
   * Runs in a shared JVM where that is safe and likely to pay, else in a fresh one. Facts marked as
   * shared can stand for a pass; a failure counts only once {@link #runFresh} has confirmed it.
   */
  public RunFacts run(Bytes input, List<String> arguments) throws InterruptedException {
    if (mayShare && lastRunSuitsSharing) {
      Optional<RunFacts> facts = tryShared(input, arguments);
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
    ChildJvm jvm = machine.take(limits, Jit.FULL);
    finished = jvm;
    try {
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
    mayShare = false;
  }

  private Optional<RunFacts> tryShared(Bytes input, List<String> arguments)
      throws InterruptedException {
    discardFinished();
    ChildJvm jvm = shared;
    shared = null;
    // Retire a JVM before a run is likely to take it past its budget and be wasted.
    if (jvm != null && jvm.usedCpuMillis() + 2 * lastCpuMillis > limits.cpuMillis() * 2 / 5) {
      machine.discard(jvm);
      jvm = null;
    }
    if (jvm == null) {
      jvm = machine.take(limits, sharedJit);
    }
    finished = jvm;
    try {
      Optional<RunFacts> facts = jvm.runShared(program, input, arguments);
      if (facts.isEmpty()) {
        sharedJit = Jit.FULL;
      } else if (facts.get().clean()) {
        shared = jvm;
        finished = null;
      }
      return facts;
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  private RunFacts remember(RunFacts facts) {
    lastCpuMillis = facts.cpuMillis();
    lastRunSuitsSharing =
        facts.clean()
            && facts.cpuMillis() < limits.cpuMillis() / 4
            && (facts.shared() || facts.memoryKib() < limits.memoryMib() * 1024L / 2);
    return facts;
  }

  private void discardFinished() {
    if (finished != null) {
      machine.discard(finished);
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
