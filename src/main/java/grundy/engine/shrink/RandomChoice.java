package grundy.engine.shrink;

import grundy.engine.run.child.Choices;

/**
 * One value that a generator asked for, counted from the lowest that it could have got.
 *
 * @param site tells the places in the generator's code apart
 * @param range how many values were possible
 */
public record RandomChoice(int site, long range, long value) {
  /** The same choice with the nearest value that is possible. */
  public RandomChoice with(long other) {
    return new RandomChoice(site, range, Math.max(0, Math.min(other, range - 1)));
  }

  /** Whether it stands for a floating-point number, so that its neighbours have the same effect. */
  public boolean isFraction() {
    return range == Choices.FRACTIONS;
  }
}
