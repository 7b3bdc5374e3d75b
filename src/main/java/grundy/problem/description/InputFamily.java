package grundy.problem.description;

import grundy.io.Words;
import grundy.problem.Family;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The families of generated inputs. */
enum InputFamily {
  RANDOM("Values from all over their ranges", Spread.UNIFORM),
  SMALL_VALUES("Small values, which often tie", Spread.SMALL),
  MIXED("Each name's values in a way of their own", null),
  EQUAL("All values the same", Spread.EQUAL),
  FEW_VALUES("Two to four different values", Spread.FEW),
  PERIODIC("A few values, over and over", Spread.PERIODIC),
  EXTREMES("Values at both ends of their ranges", Spread.EXTREMES),
  LARGEST("Values at their upper bounds, for overflows", Spread.LARGEST),
  SMALLEST("Values at their lower bounds", Spread.SMALLEST),
  MAGNITUDES("Values of every number of digits, and powers of two", Spread.MAGNITUDES),
  SORTED("Rising values", Spread.RISING),
  REVERSED("Falling values", Spread.FALLING),
  PATH("Edges that form a long path", null),
  STAR("Edges that meet in one vertex", null),
  CATERPILLAR("A path with leaves along it", null),
  BINARY_TREE("Edges that form a balanced binary tree", null),
  MANY_TESTS("As many tests as fit, each small", null),
  ONE_TEST("As few tests as may be, each large", null);

  static final List<InputFamily> TREES = List.of(PATH, STAR, CATERPILLAR, BINARY_TREE);
  static final List<InputFamily> TESTS = List.of(MANY_TESTS, ONE_TEST);

  private final String purpose;
  private final @Nullable Spread spread;

  InputFamily(String purpose, @Nullable Spread spread) {
    this.purpose = purpose;
    this.spread = spread;
  }

  Family listed() {
    return new Family(Words.lowerCase(this).replace('_', '-'), purpose);
  }

  /** Null where each name draws its own. */
  @Nullable Spread spread() {
    return spread;
  }

  /** How the values of one name lie in their range. */
  enum Spread {
    UNIFORM,
    SMALL,
    EQUAL,
    FEW,
    PERIODIC,
    EXTREMES,
    LARGEST,
    SMALLEST,
    MAGNITUDES,
    RISING,
    FALLING
  }
}
