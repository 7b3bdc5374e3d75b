package grundy.games.kit.family;

/**
 * The independent parts that a game is a sum of, such as piles or coins, each named by a number.
 */
public interface PartValues {
  /** What {@link #withValue} gives when no part has the value. */
  int NONE = -1;

  /** The lowest number that names a part. */
  int least();

  /** The highest number that names a part at the size being generated. */
  int most(Draw draw);

  /** A part's Grundy number. */
  int value(int part);

  /** The highest Grundy number at the size being generated. */
  int highestValue(Draw draw);

  /** Some part with this Grundy number, or {@link #NONE}. */
  int withValue(Draw draw, int value);

  /** A part drawn so that every Grundy number is as likely as another. */
  default int ofAnyValue(Draw draw) {
    int part = NONE;
    while (part == NONE) {
      part = withValue(draw, draw.between(0, highestValue(draw)));
    }
    return part;
  }
}
