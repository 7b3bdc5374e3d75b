package grundy.games.kit.shrink;

import grundy.games.theory.Divisors;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** The values worth trying in place of a number. */
public final class LowerValues {
  /** Enough to cross any period of the problems' games. */
  private static final int NEIGHBOURS = 17;

  private static final int LARGEST_FACTORED = 1_000_000;

  private LowerValues() {}

  /** Ascending, from {@code least} to below {@code value}. */
  public static List<Long> than(long value, long least) {
    TreeSet<Long> values = new TreeSet<>();
    for (int step = 0; step <= NEIGHBOURS; step++) {
      values.add(least + step);
      values.add(value - step);
    }
    for (int shift = 0; value >> shift > 0; shift++) {
      long bit = 1L << shift;
      long gap = (value - least) >> shift;
      values.addAll(List.of(value >> shift, bit, bit + 1, value - bit, value & (bit - 1)));
      // One of the two keeps the parity.
      values.addAll(List.of(value - gap, value - gap + 1));
    }
    if (value <= LARGEST_FACTORED) {
      values.addAll(withSmallerFactors((int) value));
    }
    return List.copyOf(values.subSet(least, value));
  }

  /** Keeps the shape of the factorisation, which is all that a tower's height stands for. */
  private static List<Long> withSmallerFactors(int value) {
    List<Long> values = new ArrayList<>();
    for (int prime : Divisors.primeFactors(value)) {
      long rest = value / prime;
      values.addAll(List.of(rest, rest * 2, rest * 3, (long) prime * prime));
      for (int gap = prime / 2; gap > 0; gap /= 2) {
        long smaller = Divisors.primeAtMost(prime - gap);
        values.addAll(List.of(rest * smaller, smaller * smaller));
      }
    }
    return values;
  }
}
