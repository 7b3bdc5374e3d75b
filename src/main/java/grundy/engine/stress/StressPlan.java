package grundy.engine.stress;

import grundy.engine.run.Executable;
import grundy.problem.Size;
import org.jspecify.annotations.Nullable;

/**
 * Where a search gets its inputs, and when it gives up.
 *
 * @param runs the most runs, or {@link #UNBOUNDED}
 * @param millis after this long no run starts, or {@link #UNBOUNDED}
 * @param size the one size to draw, or null for all
 * @param generator prints an input for the seed in its argument, in place of the problem's families
 * @param reference gives the answers, in place of the problem's own
 * @param wholeCycle time does not run out before every family was drawn at every size
 */
public record StressPlan(
    long runs,
    long millis,
    @Nullable Size size,
    @Nullable Executable generator,
    @Nullable Executable reference,
    boolean wholeCycle) {
  public StressPlan(
      long runs,
      long millis,
      @Nullable Size size,
      @Nullable Executable generator,
      @Nullable Executable reference) {
    this(runs, millis, size, generator, reference, false);
  }

  public static final long UNBOUNDED = Long.MAX_VALUE;

  /** What {@code stress} does without flags. */
  public static final StressPlan DEFAULT = new StressPlan(UNBOUNDED, 10_000, null, null, null);

  public StressPlan with(@Nullable Executable otherGenerator, @Nullable Executable otherReference) {
    return new StressPlan(runs, millis, size, otherGenerator, otherReference, wholeCycle);
  }

  public StressPlan withWholeCycle() {
    return new StressPlan(runs, millis, size, generator, reference, true);
  }

  /** From 0 to 1, by whichever bound is nearer. */
  double partDone(long runsMade, long elapsedMillis) {
    return Math.min(1, Math.max((double) runsMade / runs, (double) elapsedMillis / millis));
  }
}
