package grundy.engine.run;

import static java.util.Objects.requireNonNullElse;

import grundy.problem.Limits;

/** The bounds on a run that follow from a problem's limits, or are the same for all. */
public final class RunLimits {
  public static final int STACK_MIB = 256;

  private static final int JVM_MIB = 128;

  /** Near what a test has under Maven, so that an endless recursion ends at once. */
  private static final int TEST_STACK_MIB = 8;

  /** Threads and processes together, the JVM's own dozen included. */
  public static final int TASKS = 256;

  public static final int SCRATCH_MIB = 64;

  private RunLimits() {}

  static int stackMib(Limits limits) {
    return requireNonNullElse(limits.stackMib(), STACK_MIB);
  }

  static int testStackMib(Limits limits) {
    return requireNonNullElse(limits.stackMib(), TEST_STACK_MIB);
  }

  /** What the whole process may use beyond the heap: one full stack, and the JVM itself. */
  public static int allowanceMib(Limits limits) {
    return Math.max(STACK_MIB, stackMib(limits)) + JVM_MIB;
  }

  /** The bound on CPU time and idle time together. Waiting for a core is neither. */
  public static long wallMillis(Limits limits) {
    return limits.cpuMillis() * 3 / 2 + 1_000;
  }

  /** One byte over the output limit shows that it was passed. */
  static long fileBytes(Limits limits) {
    return Math.max(limits.outputBytes() + 1, 1 << 20);
  }
}
