package grundy.problem.description;

import java.util.Optional;
import java.util.function.LongPredicate;

/** The numbers from one to another, both included. */
record Range(long low, long high) {
  static Range of(long value) {
    return new Range(value, value);
  }

  boolean isEmpty() {
    return low > high;
  }

  long nearest(long value) {
    return Math.max(low, Math.min(high, value));
  }

  /** The number so far above the lowest, going round. The offset is unsigned. */
  long at(long offset) {
    long size = high - low + 1;
    return low + (size == 0 ? offset : Long.remainderUnsigned(offset, size));
  }

  long after(long value) {
    return value == high ? low : value + 1;
  }

  /** So many numbers, or all, from the one nearest to 0. */
  Range simplest(long count) {
    long origin = nearest(0);
    long below = origin == 0 ? count / 2 : origin == high ? count - 1 : 0;
    long from = Long.compareUnsigned(origin - low, below) < 0 ? low : origin - below;
    return new Range(from, Long.compareUnsigned(high - from, count) < 0 ? high : from + count - 1);
  }

  /**
   * The part that fits, taken to be one stretch that holds an end or 0. Empty if none of those
   * fits.
   */
  Optional<Range> where(LongPredicate fits) {
    for (long inside : new long[] {low, high, nearest(0)}) {
      if (fits.test(inside)) {
        return Optional.of(new Range(edge(inside, low, fits), edge(inside, high, fits)));
      }
    }
    return Optional.empty();
  }

  private static long edge(long inside, long end, LongPredicate fits) {
    if (inside == end || fits.test(end)) {
      return end;
    }
    long in = inside;
    long out = end;
    for (long at = middle(in, out); at != in && at != out; at = middle(in, out)) {
      if (fits.test(at)) {
        in = at;
      } else {
        out = at;
      }
    }
    return in;
  }

  static long middle(long a, long b) {
    return (a & b) + ((a ^ b) >> 1);
  }
}
