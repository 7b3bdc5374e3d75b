package grundy.engine.shrink;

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

  /** For a person who is waiting for a verdict. */
  public static final Effort BRIEF = new Effort(400, 300, 3_000);

  /** For a person who has asked for the smallest input. */
  public static final Effort THOROUGH = new Effort(3_000, 5_000, 20_000);

  /** The same for a generator's choices, where a candidate takes a run of up to three programs. */
  public static final Effort CHOICES = new Effort(9_000, 0, 20_000);
}
