package grundy.problem.description;

import grundy.problem.description.Rule.Require;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Sum;
import grundy.problem.description.Rule.Value;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** What each name of a description is used for, worked out once. */
final class Roles {
  private final BitSet counts = new BitSet();
  private final BitSet testCounts = new BitSet();
  private final BitSet limits = new BitSet();
  private final BitSet limitingCounts = new BitSet();
  private final long[] least;
  private final boolean hasSums;

  Roles(Grammar grammar) {
    List<Value> values = grammar.values();
    List<Series> allSeries = grammar.root().all(Series.class).toList();
    least = new long[grammar.slots()];
    for (Series series : allSeries) {
      least[series.place()] = 1;
      counts.set(series.length().slot());
      series
          .item()
          .all(Value.class)
          .flatMapToInt(item -> item.high().names())
          .filter(name -> name < series.place())
          .forEach(limits::set);
      if (series.graph() != null) {
        series.graph().vertices().names().forEach(counts::set);
      }
    }
    for (int i = values.size() - 1; i >= 0; i--) {
      if (isCount(values.get(i))) {
        values.get(i).low().names().forEach(counts::set);
      }
    }
    for (Series series : allSeries) {
      if (series.item().all(Value.class).anyMatch(this::isCount)) {
        testCounts.set(series.length().slot());
        series.length().low().names().forEach(testCounts::set);
      }
    }
    for (Value value : values) {
      least[value.slot()] = value.spelling().meaning(value.low().value(least));
      if (isCount(value)) {
        Stream.concat(
                value.conditions().stream().map(Require::condition),
                value.sums().stream().map(Sum::term))
            .flatMapToInt(Expr::names)
            .filter(name -> name < value.slot())
            .forEach(limitingCounts::set);
      }
    }
    hasSums = values.stream().anyMatch(value -> !value.sums().isEmpty());
  }

  /** Whether the input must grow with this value. */
  boolean isCount(Value value) {
    return counts.get(value.slot());
  }

  /** Whether it counts rounds that have counts of their own. */
  boolean countsTests(Value value) {
    return testCounts.get(value.slot());
  }

  /** Whether it bounds the values of a series from above, as a number of vertices does. */
  boolean isLimit(Value value) {
    return limits.get(value.slot());
  }

  /** Whether it shares a condition or a sum with a later count, as n does in {@code n*m}. */
  boolean limitsLaterCount(Value value) {
    return limitingCounts.get(value.slot());
  }

  boolean hasTests() {
    return !testCounts.isEmpty();
  }

  boolean hasSums() {
    return hasSums;
  }

  /** A name's value when every name is at its lower bound. */
  long least(int slot) {
    return least[slot];
  }

  long least(Expr expr) {
    return expr.value(least);
  }
}
