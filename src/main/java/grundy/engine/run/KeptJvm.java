package grundy.engine.run;

import grundy.io.Threads;
import grundy.problem.Limits;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Holds a shared JVM from one program to the next. All the programs must be one person's, so each
 * hand-in gets its own. Safe to share between threads.
 */
public final class KeptJvm implements AutoCloseable {
  /** For a program on its own. It holds nothing. */
  public static final KeptJvm NONE = new KeptJvm();

  private final AtomicReference<@Nullable ChildJvm> held = new AtomicReference<>();

  /** The JVM that is held, if it is still alive and was started in this way. */
  Optional<ChildJvm> take(Limits limits, JvmKind kind) {
    ChildJvm jvm = held.getAndSet(null);
    if (jvm != null && jvm.suits(limits, kind) && !jvm.hasEnded()) {
      return Optional.of(jvm);
    }
    discard(jvm);
    return Optional.empty();
  }

  void keep(ChildJvm jvm) {
    discard(equals(NONE) ? jvm : held.getAndSet(jvm));
  }

  /** The JVM is idle, and waiting for it to die would hold up the verdict. */
  static void discard(@Nullable ChildJvm jvm) {
    if (jvm != null) {
      Threads.start("spare", jvm::close);
    }
  }

  @Override
  public void close() {
    discard(held.getAndSet(null));
  }
}
