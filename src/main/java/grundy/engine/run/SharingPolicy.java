package grundy.engine.run;

import grundy.engine.run.RunFacts.Crash;
import grundy.problem.Limits;
import java.util.Optional;

/**
 * All the rules for sharing a JVM between the runs of one program. Sharing only saves time: results
 * must be those of fresh JVMs, so whatever is in doubt runs fresh. An instance follows the runs of
 * one {@link Runner}.
 */
public final class SharingPolicy {
  /**
   * A shared run gets this fraction of each stack. The size of a frame depends on whether and how
   * its method was compiled, so only a recursion that fits with this margin is sure to fit fresh.
   */
  private static final int STACK_DIVISOR = 16;

  /** A longer run is worth the optimising compiler. */
  private static final long MAX_QUICK_MILLIS = 250;

  private static final long MIN_REHEARSED_LIMIT_MILLIS = 1_000;

  /** A run is tiny if it would stay within the limit though it took this many times as long. */
  private static final int TINY_FACTOR = 100;

  /** After so many tiny runs in a row, the next is likely to be tiny too. */
  private static final int TINY_STREAK = 100;

  /** A JVM's peak is shown as its program's, so one that has grown by more is not passed on. */
  private static final long MAX_PASSED_ON_KIB = 64 << 10;

  private final Limits limits;
  private JvmKind kind = firstKind(true);
  private boolean stopped;
  private boolean lastRunWasLight = true;
  private long lastCpuMillis;
  private long tinyRunsInARow;
  private long mostRunMillis = Long.MAX_VALUE;

  SharingPolicy(Limits limits) {
    this.limits = limits;
  }

  /**
   * Whether a failed run counts only after a fresh JVM has repeated it.
   *
   * @param decides the failure decides a verdict, a mark or a class's count of cases passed
   */
  public static boolean mustRepeat(RunFacts failed, boolean decides) {
    return failed.shared() && (decides || !failed.clean());
  }

  /** The program as a shared JVM runs it, or nothing if it could tell that JVM from a fresh one. */
  static Optional<Program> sharedForm(Program program) {
    return SharingAnalysis.guarded(program)
        .flatMap(guarded -> StackRewriter.rewrite(guarded, STACK_DIVISOR));
  }

  /** The same for a generator, reference or checker, which may do more, and may exit. */
  static Optional<Program> residentForm(Program helper) {
    return SharingAnalysis.allowsHelper(helper)
        ? StackRewriter.rewrite(helper, STACK_DIVISOR).map(HelperRewriter::withoutExit)
        : Optional.empty();
  }

  static JvmKind firstKind(boolean share) {
    return share ? JvmKind.SHARED_QUICK : JvmKind.FRESH;
  }

  /** A rehearsal saves a run less time than it takes, which such a limit's unused half covers. */
  static boolean mayRehearse(JvmKind kind, Limits limits) {
    return kind != JvmKind.FRESH && limits.cpuMillis() >= MIN_REHEARSED_LIMIT_MILLIS;
  }

  static int stackMib(JvmKind kind) {
    return RunLimits.STACK_MIB / (kind == JvmKind.FRESH ? 1 : STACK_DIVISOR);
  }

  /**
   * The JVM for the next run. After a heavy run or a failed fresh one, sharing would likely be
   * wasted.
   */
  JvmKind nextKind() {
    return !stopped && lastRunWasLight ? kind : JvmKind.FRESH;
  }

  /** A JVM is retired before the next run is likely to take it past {@link #mayContinue}. */
  boolean mustRetire(long jvmCpuMillis) {
    return isNearlySpent(jvmCpuMillis) && tinyRunsInARow < TINY_STREAK;
  }

  private boolean isNearlySpent(long jvmCpuMillis) {
    return jvmCpuMillis + 2 * lastCpuMillis > limits.cpuMillis() * 2 / 5;
  }

  /** The system counts CPU time in steps, so a run may have used one step more than it shows. */
  private boolean isTiny(long runMillis) {
    return (runMillis + ProcessTree.MILLIS_PER_TICK) * TINY_FACTOR <= limits.cpuMillis();
  }

  /**
   * Whether a shared run may go on. All the runs of its JVM together stay under half the limits of
   * one, or this run is tiny, so no warm compiler or cache can have bought a pass.
   */
  boolean mayContinue(RunMonitor run, long jvmCpuMillis, long jvmMemoryKib) {
    if (kind == JvmKind.SHARED_QUICK && run.cpuMillis() > MAX_QUICK_MILLIS) {
      kind = JvmKind.SHARED_OPTIMISING;
      return false;
    }
    return run.breaches().isEmpty()
        && run.cpuMillis() <= mostRunMillis
        && (jvmCpuMillis + run.idleMillis() < limits.cpuMillis() / 2
            || isTiny(run.cpuMillis() + run.idleMillis()))
        && jvmMemoryKib < halfMemoryKib();
  }

  /** Whether a finished shared run is reported. If not, the input is run fresh. */
  boolean accepts(RunFacts shared) {
    Crash crash = shared.crash();
    if (crash != null && crash.type().equals(StackOverflowError.class.getName())) {
      stop();
      return false;
    }
    return shared.machineTrouble() == null;
  }

  /**
   * Whether the JVM of a reported run may serve another. An uncaught exception leaves no more
   * behind than a caught one.
   */
  public static boolean mayReuse(RunFacts run) {
    Crash crash = run.crash();
    return run.shared() && (crash == null || !crash.outOfMemory());
  }

  /**
   * Whether an idle JVM may go on to another program of the same person. A program that may share
   * leaves nothing there, and the JVM's totals still count in {@link #mayContinue}.
   */
  boolean mayServeAnother(long jvmCpuMillis, long jvmMemoryKib) {
    return !stopped && !isNearlySpent(jvmCpuMillis) && jvmMemoryKib < MAX_PASSED_ON_KIB;
  }

  void record(RunFacts facts) {
    lastCpuMillis = facts.cpuMillis();
    tinyRunsInARow = isTiny(lastCpuMillis) ? tinyRunsInARow + 1 : 0;
    lastRunWasLight =
        (facts.clean() || mayReuse(facts))
            && facts.cpuMillis() < limits.cpuMillis() / 4
            && (facts.shared() || facts.memoryKib() < halfMemoryKib());
  }

  void stopRunsAt(long cpuMillis) {
    mostRunMillis = cpuMillis;
  }

  void stop() {
    stopped = true;
  }

  private long halfMemoryKib() {
    return limits.memoryMib() * 1024L / 2;
  }
}
