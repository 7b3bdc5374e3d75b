package grundy.problem.description;

import grundy.problem.description.Rule.Block;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Value;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A parsed description.
 *
 * @param slots how many its names, places and totals take
 */
public record Grammar(Block root, int slots) {
  /** The most numbers and letters that a description may ask for. */
  static final long MOST_VALUES = 50_000_000;

  /**
   * Reads the rules, and does not look for an input that satisfies them.
   *
   * @throws DescriptionException if the text has a mistake
   */
  public static Grammar parse(String text) {
    return new Parser(text).grammar("");
  }

  /** Every value, with the lengths of series, in the order of the text. */
  List<Value> values() {
    return Stream.concat(root.all(Value.class), root.all(Series.class).map(Series::length))
        .sorted(Comparator.comparingInt(Value::slot))
        .toList();
  }
}
