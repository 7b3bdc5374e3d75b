package grundy.problem.guess;

import grundy.problem.guess.Column.Cell;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;

/** What the numbers of a column suggest about their range and their order. */
final class Numbers {
  /** A range. That of an index ends at an earlier field, and any other at a number. */
  record Span(long low, long high, String end, boolean isIndex) {
    Span(long low, long high) {
      this(low, high, written(high), false);
    }

    String text() {
      return written(low) + ".." + end;
    }
  }

  private Numbers() {}

  /** The signs that were seen, out to a round number. */
  static Span around(LongSummaryStatistics values) {
    long high = roundUp(Math.max(values.getMax(), -values.getMin()));
    if (values.getCount() >= 5 && values.getMin() == 0 && values.getMax() <= 1) {
      high = 1; // Flags, rather than amounts.
    }
    return new Span(values.getMin() < 0 ? -high : Math.min(values.getMin(), 1), high);
  }

  /** The next of 10, 20, 50, 100, 200 and so on. */
  static long roundUp(long value) {
    long power = 10;
    while (5 * power < value) {
      power *= 10;
    }
    return value <= power ? power : value <= 2 * power ? 2 * power : 5 * power;
  }

  static String written(long value) {
    BigDecimal round = BigDecimal.valueOf(Math.abs(value)).stripTrailingZeros();
    if (round.scale() > -4) {
      return Long.toString(value);
    }
    String factor = round.unscaledValue().longValue() == 1 ? "" : round.unscaledValue() + "*";
    return (value < 0 ? "-" : "") + factor + "10^" + -round.scale();
  }

  /**
   * The range of a column that stays within an earlier field and comes near it.
   *
   * @param own the slots that count this very column, which are the last resort
   */
  static Optional<Span> index(Column column, List<Field> scope, long own) {
    LongSummaryStatistics values = column.values();
    List<Integer> slots = new ArrayList<>();
    List<Integer> ownSlots = new ArrayList<>();
    for (int slot = 0; slot < scope.size() && values.getMin() >= 0; slot++) {
      FieldRole role = scope.get(slot).role();
      boolean isOwn = (own >> slot & 1) != 0;
      boolean isLimit = role == FieldRole.LIMIT && column.size() >= 4 && values.getMax() > 0;
      if ((role == FieldRole.SIZE || isLimit || isOwn) && fills(column, slot)) {
        (isOwn ? ownSlots : slots).add(slot);
      }
    }
    List<Integer> limits = slots.isEmpty() ? ownSlots : slots;
    if (limits.isEmpty()) {
      return Optional.empty();
    }
    String names = String.join(",", limits.stream().map(slot -> scope.get(slot).name()).toList());
    boolean fromZero =
        values.getMin() == 0
            && limits.stream().allMatch(slot -> column.all(c -> c.value() < c.field(slot)));
    String end = (limits.size() > 1 ? "min(" + names + ")" : names) + (fromZero ? "-1" : "");
    return Optional.of(new Span(Math.min(values.getMin(), 1), values.getMax(), end, true));
  }

  private static boolean fills(Column column, int slot) {
    return column.all(cell -> cell.value() <= cell.field(slot))
        && !column.all(cell -> cell.value() < cell.field(slot) / 3);
  }

  static Optional<String> decimals(Column column) {
    BigDecimal least = BigDecimal.ONE;
    BigDecimal most = BigDecimal.ZERO;
    int decimals = 0;
    for (Cell cell : column.cells()) {
      if (!cell.token().matches("-?(0|[1-9]\\d{0,8})(\\.\\d{1,9})?")) {
        return Optional.empty();
      }
      BigDecimal value = new BigDecimal(cell.token());
      least = least.min(value);
      most = most.max(value.abs());
      decimals = Math.max(decimals, value.scale());
    }
    if (decimals == 0) {
      return Optional.empty();
    }
    long whole = most.setScale(0, RoundingMode.CEILING).longValue();
    BigDecimal high = BigDecimal.valueOf(whole <= 1 ? 1 : roundUp(whole)).setScale(decimals);
    BigDecimal low =
        least.signum() < 0 ? high.negate() : BigDecimal.valueOf(least.signum(), decimals);
    return Optional.of(low.toPlainString() + ".." + high.toPlainString());
  }

  /** How many bits of surprise it is that no run has a tie. Negative if one has. */
  static double evidenceOfDistinct(Column column, Span span) {
    double bits = 0;
    for (List<Cell> run : column.runs()) {
      Set<Long> taken = new HashSet<>();
      long high =
          span.isIndex() ? run.stream().mapToLong(Cell::value).max().orElse(0) : span.high();
      double choices = (double) high - span.low() + 1;
      for (Cell cell : run) {
        bits += log2(choices / (choices - taken.size()));
        if (!taken.add(cell.value())) {
          return -1;
        }
      }
    }
    return bits;
  }

  /** How many bits of surprise it is that no run ever falls. Negative if one does. */
  static double evidenceOfSorted(Column column) {
    double bits = 0;
    for (List<Cell> run : column.runs()) {
      int different = 1;
      for (int i = 1; i < run.size(); i++) {
        if (run.get(i).value() < run.get(i - 1).value()) {
          return -1;
        } else if (run.get(i).value() > run.get(i - 1).value()) {
          bits += log2(++different);
        }
      }
    }
    return bits;
  }

  static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }
}
