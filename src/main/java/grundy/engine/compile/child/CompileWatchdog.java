package grundy.engine.compile.child;

import grundy.engine.compile.CompilerExit;
import grundy.problem.CompileLimits;
import java.time.Duration;

/** Ends the JVM when one request takes too much CPU time. Waiting for a core costs nothing. */
final class CompileWatchdog implements Runnable {
  private static final long TICK_MILLIS = 250;
  private static final long STALLED_TICKS = Duration.ofMinutes(5).toMillis() / TICK_MILLIS;

  private final long limitMillis =
      Long.getLong("grundy.compile.cpuMillis", CompileLimits.DEFAULT.cpuMillis());
  private long request;
  private boolean busy;

  /** Whether loading the compiler's own classes could use up the limit. */
  boolean isStrict() {
    return limitMillis < CompileLimits.DEFAULT.cpuMillis();
  }

  synchronized void begin() {
    request++;
    busy = true;
    notifyAll();
  }

  synchronized void end() {
    busy = false;
  }

  @Override
  public synchronized void run() {
    try {
      while (true) {
        while (!busy) {
          wait();
        }
        watch(request);
      }
    } catch (InterruptedException e) {
      Runtime.getRuntime().halt(CompilerExit.FAULT);
    }
  }

  /** The clock starts at the first tick, so an ordinary compilation never pays for reading it. */
  private synchronized void watch(long watched) throws InterruptedException {
    long start = 0;
    for (long ticks = 0; busy && request == watched; ticks++) {
      if (ticks == 1) {
        start = cpuMillis();
      } else if (ticks > 1 && cpuMillis() - start > limitMillis) {
        Runtime.getRuntime().halt(CompilerExit.OUT_OF_TIME);
      } else if (ticks > STALLED_TICKS) {
        Runtime.getRuntime().halt(CompilerExit.FAULT);
      }
      wait(TICK_MILLIS);
    }
  }

  private static long cpuMillis() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }
}
