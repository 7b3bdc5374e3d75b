package grundy.games.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** The values worth trying in place of a number. */
final class Lower {
  /** Enough to cross any period of the problems' games. */
  private static final int NEIGHBOURS = 17;

  private static final int LARGEST_FACTORED = 1_000_000;

  private Lower() {}

  /** Ascending, from {@code least} to below {@code value}. */
  static List<Long> than(long value, long least) {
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
    for (int prime : primeFactors(value)) {
      long rest = value / prime;
      values.addAll(List.of(rest, rest * 2, rest * 3, (long) prime * prime));
      for (int gap = prime / 2; gap > 0; gap /= 2) {
        long smaller = primeAtMost(prime - gap);
        values.addAll(List.of(rest * smaller, smaller * smaller));
      }
    }
    return values;
  }

  private static List<Integer> primeFactors(int value) {
    List<Integer> primes = new ArrayList<>();
    int rest = value;
    for (int divisor = 2; divisor * divisor <= rest; divisor++) {
      for (; rest % divisor == 0; rest /= divisor) {
        primes.add(divisor);
      }
    }
    if (rest > 1) {
      primes.add(rest);
    }
    return primes;
  }

  private static int primeAtMost(int value) {
    int prime = value;
    while (primeFactors(prime).size() > 1) {
      prime--;
    }
    return prime;
  }
}
