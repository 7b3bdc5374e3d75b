package grundy.engine.run;

import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a generator, reference or checker in one JVM from run to run. It only saves time: where it
 * gives nothing, the caller starts a process. It belongs to one thread at a time.
 */
public final class ResidentJvm implements AutoCloseable {
  /** A program that is stopped so often in a row is too heavy to gain from this. */
  private static final int MAX_STOPS = 3;

  private final Machine machine;
  private final Limits limits;
  private final SharingPolicy policy;
  private final Program helper;
  private @Nullable Program program;
  private @Nullable ChildJvm jvm;
  private int stops;

  public ResidentJvm(Machine machine, Program helper, Limits limits) {
    this.machine = machine;
    this.limits = limits;
    this.policy = new SharingPolicy(limits);
    this.helper = helper;
  }

  /** A run that returned, exited or threw. Its output can be read until the next. */
  public Optional<RunFacts> run(Bytes input, CaseSetup setup) throws InterruptedException {
    if (program == null && stops < MAX_STOPS) {
      program = SharingPolicy.residentForm(machine.guarded(helper, limits)).orElse(null);
      stops = program == null ? MAX_STOPS : 0;
    }
    if (program == null || stops >= MAX_STOPS) {
      return Optional.empty();
    }
    ChildJvm running = jvm == null ? machine.take(limits, policy.nextKind()) : jvm;
    jvm = running;
    Optional<RunFacts> facts = Optional.empty();
    try {
      running.writeFiles(setup.files());
      facts =
          running
              .runShared(program, input, setup, policy)
              .filter(run -> run.machineTrouble() == null);
    } catch (IOException | UncheckedIOException e) {
      // The caller's own run names the fault, if it lasts.
    } finally {
      stops = facts.isPresent() ? 0 : stops + 1;
      if (facts.isEmpty()) {
        close();
      }
    }
    return facts;
  }

  /** A run that takes more CPU time gives nothing. */
  public void stopRunsAt(long cpuMillis) {
    policy.stopRunsAt(cpuMillis);
  }

  @Override
  public void close() {
    if (jvm != null) {
      jvm.close();
      jvm = null;
    }
  }
}
