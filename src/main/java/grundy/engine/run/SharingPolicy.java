package grundy.engine.run;

import grundy.engine.process.ProcessTree;
import grundy.engine.rewrite.Program;
import grundy.engine.rewrite.SharingGuards;
import grundy.engine.rewrite.StackRewriter;
import grundy.engine.run.RunFacts.Crash;
import grundy.engine.run.child.Protocol;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.util.Collections;
import java.util.Optional;

/**
 * All the rules for sharing a JVM between the runs of one program. Sharing only saves time: results
 * must be those of fresh JVMs, so whatever is in doubt runs fresh. An instance follows the runs of
 * one {@link Runner}.
 *
 * <p>The rules say in turn which programs may share, which runs, which passes count, which failures
 * count, and which JVMs go on.
 */
public final class SharingPolicy {
  /**
   * A search tries an input so often more when it failed shared and passed fresh, since the program
   * may fail by chance.
   */
  public static final int EXTRA_CHANCES = 2;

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

  /** A shared JVM has little room for files, and on larger ones a JVM's start hardly counts. */
  private static final int MAX_FILE_BYTES = 4 << 20;

  /** A test in a quick JVM gets this fraction of its time, before one that optimises takes over. */
  private static final int QUICK_TEST_DIVISOR = 4;

  /** A JVM's peak is shown as its program's, so one that has grown by more is not passed on. */
  private static final long MAX_PASSED_ON_KIB = 64 << 10;

  private final Limits limits;
  private final boolean judged;
  private JvmKind kind = firstKind(true);
  private boolean stopped;
  private boolean lastRunWasLight = true;

  /** {@code judged} is false for a generator, reference or checker, whose time decides nothing. */
  SharingPolicy(Limits limits, boolean share, boolean judged) {
    this.limits = limits;
    this.stopped = !share || RunLimits.stackMib(limits) < STACK_DIVISOR;
    this.judged = judged;
  }

  /**
   * The program as a shared JVM runs it, with guards that end the sharing before it could tell that
   * JVM from a fresh one. Nothing if guards are not enough.
   */
  static Optional<Program> sharedForm(Program program, boolean judged) {
    return (judged ? SharingGuards.forSubmission(program) : SharingGuards.forHelper(program))
        .flatMap(guarded -> StackRewriter.rewrite(guarded, STACK_DIVISOR));
  }

  static JvmKind firstKind(boolean share) {
    return share ? JvmKind.SHARED_QUICK : JvmKind.FRESH;
  }

  static boolean mayRehearse(JvmKind kind, Limits limits) {
    return kind != JvmKind.FRESH && limits.cpuMillis() >= MIN_REHEARSED_LIMIT_MILLIS;
  }

  static Limits ofQuickTests(Limits limits) {
    return limits.withCpuMillis(limits.cpuMillis() / QUICK_TEST_DIVISOR);
  }

  /** Whether a test that ran in a quick JVM may have failed for want of speed. */
  static boolean isInDoubt(TestFacts quick) {
    return quick.status() == Protocol.TestStatus.TIMED_OUT
        || !Collections.disjoint(quick.run().breaches(), ChildJvm.OUT_OF_TIME);
  }

  static int stackMib(JvmKind kind, Limits limits) {
    return Math.max(1, RunLimits.stackMib(limits) / (kind == JvmKind.FRESH ? 1 : STACK_DIVISOR));
  }

  /**
   * Only a helper gets files in a shared JVM. After a heavy run, sharing would likely be wasted.
   */
  boolean mayShare(CaseSetup setup) {
    return !stopped
        && lastRunWasLight
        && !setup.named().any()
        && setup.files().values().stream()
            .allMatch(file -> !judged && !file.isLongerThan(MAX_FILE_BYTES));
  }

  /** Of the next shared JVM. */
  JvmKind kind() {
    return kind;
  }

  /** A shared run goes on only so far inside the limits that warmth cannot buy its pass. */
  boolean mayContinue(RunMonitor run, long jvmCpuMillis, long jvmMemoryKib) {
    if (kind == JvmKind.SHARED_QUICK && run.cpuMillis() > MAX_QUICK_MILLIS) {
      kind = JvmKind.SHARED_OPTIMISING;
      return false;
    }
    long idle = run.idleMillis();
    return run.breaches().isEmpty()
        && (!judged || isFarInsideTimeLimit(run.cpuMillis() + idle, jvmCpuMillis + idle))
        && jvmMemoryKib < halfMemoryKib();
  }

  /** The system counts CPU time in steps, so a run may have used one step more than it shows. */
  boolean isFarInsideTimeLimit(long runMillis, long jvmMillis) {
    long step = ProcessTree.MILLIS_PER_TICK;
    return Math.min((runMillis + step) * WARM_FACTOR, (jvmMillis + step) * COLD_FACTOR)
        <= limits.cpuMillis();
  }

  /** Whether a finished shared run is reported. If not, the input is run fresh. */
  boolean accepts(RunFacts shared, CaseSetup setup) {
    stopped |= shared.overflowedStack();
    // Only the start of its standard error is kept, and a character is at most three bytes.
    long errors = 3L * shared.standardError().length();
    boolean mayPassLimit =
        setup.errorsCount()
            && errors > 0
            && (errors >= Protocol.KEPT_ERROR_BYTES
                || errors + shared.output().length() > limits.outputBytes());
    return !shared.overflowedStack() && shared.machineTrouble() == null && !mayPassLimit;
  }

  /**
   * Whether a failure decides something, and so must be a fresh JVM's.
   *
   * @param first no earlier case has failed, so it gives the verdict
   * @param scored its case can change the score
   */
  public static boolean decides(boolean first, boolean scored) {
    return first || scored;
  }

  /** Whether a failed run counts only after a fresh JVM has repeated it. */
  public static boolean mustRepeat(RunFacts failed, boolean decides) {
    return failed.shared() && (decides || !mayReuse(failed));
  }

  /** A fresh JVM passed what a shared one failed. After a wrong answer, no more are shared. */
  public void recordDisagreement(RunFacts failedShared) {
    stopped |= failedShared.clean();
  }

  /** A guard has ended the shared JVM, as it likely would the next. */
  void recordRefusal() {
    stopped = true;
  }

  void record(RunFacts facts) {
    lastRunWasLight =
        facts.breaches().isEmpty()
            && !facts.overflowedStack()
            && facts.cpuMillis() < limits.cpuMillis() / COLD_FACTOR
            && (facts.shared() || facts.memoryKib() < halfMemoryKib());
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

  private long halfMemoryKib() {
    return limits.memoryMib() * 1024L / 2;
  }
}
