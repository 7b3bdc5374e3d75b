package grundy.engine.run;

import grundy.engine.process.Supervised;
import grundy.engine.process.Supervised.Usage;
import grundy.engine.run.RunFacts.Breach;
import grundy.io.JudgeFaultException;
import grundy.problem.Limits;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Measures one run from outside, and notes each limit that it passes. */
final class RunMonitor {
  static final long SAMPLE_MILLIS = 10;

  /** Looking for new processes and at every thread's state costs more, so it is done less often. */
  private static final long SCAN_MILLIS = 40;

  /** A longer gap means that the judge itself was stopped or starved, so it is not idleness. */
  private static final long MAX_GAP_MILLIS = 250;

  /** A run that gets less than this part of a core will not end in any useful time. */
  private static final int STARVED_FACTOR = 30;

  private final Supervised process;
  private final RunFolder folder;
  private final Limits limits;
  private final boolean jvm;
  private final long cpuAtStart;
  private final long startNanos = System.nanoTime();
  private final Set<Breach> breaches = EnumSet.noneOf(Breach.class);
  private Usage usage;
  private long sampledAt;
  private long scannedAt;
  private BooleanSupplier excused = () -> false;
  private long idleMillis;
  private long watchedMillis;

  RunMonitor(Supervised process, RunFolder folder, Limits limits, boolean jvm, Usage atStart) {
    this.jvm = jvm;
    this.process = process;
    this.folder = folder;
    this.limits = limits;
    this.cpuAtStart = atStart.cpuMillis();
    this.usage = atStart;
  }

  void sampleIfDue() {
    long now = elapsedMillis();
    if (now - scannedAt >= SCAN_MILLIS) {
      scan(Math.min(now - scannedAt, MAX_GAP_MILLIS));
      scannedAt = now;
    }
    if (now - sampledAt >= SAMPLE_MILLIS) {
      sample();
    }
  }

  void sample() {
    usage = process.sample();
    folder.checkDisk();
    sampledAt = elapsedMillis();
    long allowedMib = limits.memoryMib() + (jvm ? RunLimits.allowanceMib(limits) : 0L);
    note(jvm ? Breach.PROCESS_MEMORY : Breach.MEMORY, usage.peakMemoryKib() > allowedMib * 1024);
    note(Breach.THREADS, usage.tasks() > RunLimits.TASKS);
    note(Breach.CPU, cpuMillis() > limits.cpuMillis());
    note(Breach.IDLE, cpuMillis() + idleMillis > RunLimits.wallMillis(limits));
    checkOutput();
  }

  /** For a process that has ended, whose last words may still have been in the pipe. */
  void countErrors() throws InterruptedException {
    if (folder.setup().errorsCount()) {
      process.standardError();
      checkOutput();
    }
  }

  private void checkOutput() {
    long errors = folder.setup().errorsCount() ? process.errorBytes() : 0;
    note(Breach.OUTPUT, folder.largestOutputBytes() + errors > limits.outputBytes());
  }

  private void scan(long sinceLast) {
    process.discover();
    if (excused.getAsBoolean()) {
      return;
    }
    idleMillis += process.isIdle() ? sinceLast : 0;
    watchedMillis += sinceLast;
    if (watchedMillis > STARVED_FACTOR * RunLimits.wallMillis(limits)) {
      throw new JudgeFaultException("this machine is too busy to run the program; try again later");
    }
  }

  /** While this holds, the run waits for another process, which is not idleness. */
  void excuseWhile(BooleanSupplier waiting) {
    excused = waiting;
  }

  Supervised process() {
    return process;
  }

  void note(Breach breach, boolean passed) {
    if (passed) {
      breaches.add(breach);
    }
  }

  Set<Breach> breaches() {
    return breaches;
  }

  @Nullable String trouble() {
    return folder.trouble();
  }

  Usage usage() {
    return usage;
  }

  long cpuMillis() {
    return usage.cpuMillis() - cpuAtStart;
  }

  long idleMillis() {
    return idleMillis;
  }

  /** The wall time up to the last sample. */
  long wallMillis() {
    return sampledAt;
  }

  private long elapsedMillis() {
    return (System.nanoTime() - startNanos) / 1_000_000;
  }
}
