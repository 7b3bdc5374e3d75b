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

  /**
   * A fresh run may cost this many times all that a shared JVM has used so far, since it pays for
   * the optimising compiler. The benchmark's section "warmth" measures it, and the next.
   */
  private static final int COLD_FACTOR = 5;

  /** A fresh run may cost this many times the same run in a JVM that is warm. */
  private static final int WARM_FACTOR = 20;

  /** A rehearsed JVM is warm, and under this limit few runs would be within the warm margin. */
  private static final long MIN_REHEARSED_LIMIT_MILLIS = 2_000;

  /** A JVM's peak is shown as its program's, so one that has grown by more is not passed on. */
  private static final long MAX_PASSED_ON_KIB = 64 << 10;

  private final Limits limits;
  private JvmKind kind = firstKind(true);
  private boolean stopped;
  private boolean lastRunWasLight = true;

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
    return SharingGuards.forSubmission(program)
        .flatMap(guarded -> StackRewriter.rewrite(guarded, STACK_DIVISOR));
  }

  /** The same for a generator, reference or checker, which may do more. */
  static Optional<Program> residentForm(Program helper) {
    return SharingGuards.forHelper(helper)
        .flatMap(guarded -> StackRewriter.rewrite(guarded, STACK_DIVISOR));
  }

  static JvmKind firstKind(boolean share) {
    return share ? JvmKind.SHARED_QUICK : JvmKind.FRESH;
  }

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

  /**
   * Whether a shared run may go on. It must be so far inside the limits that warmth cannot have
   * bought its pass.
   */
  boolean mayContinue(RunMonitor run, long jvmCpuMillis, long jvmMemoryKib) {
    if (kind == JvmKind.SHARED_QUICK && run.cpuMillis() > MAX_QUICK_MILLIS) {
      kind = JvmKind.SHARED_OPTIMISING;
      return false;
    }
    return run.breaches().isEmpty()
        && run.cpuMillis() <= mostRunMillis
        && isFarInsideTimeLimit(run.cpuMillis() + run.idleMillis(), jvmCpuMillis + run.idleMillis())
        && jvmMemoryKib < halfMemoryKib();
  }

  /** The system counts CPU time in steps, so a run may have used one step more than it shows. */
  boolean isFarInsideTimeLimit(long runMillis, long jvmMillis) {
    long step = ProcessTree.MILLIS_PER_TICK;
    return Math.min((runMillis + step) * WARM_FACTOR, (jvmMillis + step) * COLD_FACTOR)
        <= limits.cpuMillis();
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
  boolean mayServeAnother(long jvmMemoryKib) {
    return !stopped && jvmMemoryKib < MAX_PASSED_ON_KIB;
  }

  void record(RunFacts facts) {

    lastRunWasLight =
        (facts.clean() || mayReuse(facts))
            && facts.cpuMillis() < limits.cpuMillis() / COLD_FACTOR
            && (facts.shared() || facts.memoryKib() < halfMemoryKib());
  }

  /** A guard has ended the shared JVM, as it likely would the next. */
  void recordRefusal() {
    stop();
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
