package grundy.engine.process;

import java.io.IOException;
import java.util.OptionalInt;

/** A started JVM or tool and its descendants, seen from outside. */
public interface Supervised {
  /** The totals so far; a memory of 0 is unknown. */
  record Usage(long cpuMillis, long peakMemoryKib, int tasks) {}

  /** Looks for processes that the JVM has started, which costs more than a sample. */
  void discover();

  Usage sample();

  /** Whether no thread is running or waiting for a core. */
  boolean isIdle();

  /** Whether a thread is known to be blocked reading or writing a pipe. */
  default boolean waitsOnPipe() {
    return false;
  }

  /**
   * The JVM's status, once it has ended.
   *
   * @throws IOException if what supervised the JVM is gone
   */
  OptionalInt exitStatus() throws IOException;

  /** The start of its standard error. Call this after {@link #kill}. */
  String standardError() throws InterruptedException;

  /** How much of it there has been so far. */
  long errorBytes();

  /** Kills every process, and returns when they are gone. */
  void kill();
}
