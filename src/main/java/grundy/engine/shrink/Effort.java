package grundy.engine.shrink;

import grundy.problem.Limits;

/**
 * How far shrinking goes. The cost is the bound that is meant to be met, since it does not depend
 * on the machine's load; the time only guards against a slow program.
 *
 * @param cost what may be spent, where a run in a shared JVM costs 1
 * @param gamesPerLength how many of the smallest games of each length are tried
 */
public record Effort(int cost, int gamesPerLength, long millis) {
  /** The cost of a run that uses up a JVM. */
  public static final int JVM_COST = 25;

  /** The cost of a run that ends at its time limit. */
  public static final int TIMEOUT_COST = 8 * JVM_COST;

  /** A run is quick up to this CPU time. */
  public static final long QUICK_MILLIS = 250;

  /** For a person who is waiting for a verdict. */
  public static final Effort BRIEF = new Effort(400, 300, 3_000);

  /** For a person who has asked for the smallest input. */
  public static final Effort THOROUGH = new Effort(3_000, 5_000, 20_000);

  /** The same for a generator's choices, where a candidate takes a run of up to three programs. */
  public static final Effort CHOICES = new Effort(9_000, 0, 20_000);

  /** The limits for candidates when the failure is a timeout, which is slow to repeat in full. */
  public static Limits hasty(Limits limits) {
    long limit = limits.cpuMillis();
    return limits.withCpuMillis(Math.min(limit, Math.max(QUICK_MILLIS, limit / 8)));
  }
}
