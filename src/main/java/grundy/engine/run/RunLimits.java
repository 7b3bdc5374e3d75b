package grundy.engine.run;

import grundy.problem.Limits;

/** The bounds on a run that follow from a problem's limits, or are the same for all. */
public final class RunLimits {
  public static final int STACK_MIB = 256;

  /** What the whole process may use beyond the heap: one full stack, and the JVM itself. */
  public static final int JVM_MIB = STACK_MIB + 128;

  /** Threads and processes together, the JVM's own dozen included. */
  public static final int TASKS = 256;

  public static final int SCRATCH_MIB = 64;

  private RunLimits() {}

  /** The bound on CPU time and idle time together. Waiting for a core is neither. */
  public static long wallMillis(Limits limits) {
    return limits.cpuMillis() * 3 / 2 + 1_000;
  }

  /** One byte over the output limit shows that it was passed. */
  static long fileBytes(Limits limits) {
    return Math.max(limits.outputBytes() + 1, 1 << 20);
  }
}
