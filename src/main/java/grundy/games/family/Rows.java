package grundy.games.family;

import grundy.games.shape.Ints;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Every short row of small numbers, in a fixed order: shortest first. */
public final class Rows {
  private Rows() {}

  /** The row at this place in the order, which starts again after the rows of {@code longest}. */
  public static Ints nth(long place, int longest, int low, int high) {
    int base = high - low + 1;
    long rest = place % count(longest, base);
    int length = 1;
    for (long rows = base; rest >= rows; rows *= base) {
      rest -= rows;
      length++;
    }
    int[] row = new int[length];
    for (int i = length - 1; i >= 0; i--) {
      row[i] = low + (int) (rest % base);
      rest /= base;
    }
    return Ints.of(row);
  }

  /** All rows of 1 to {@code longest} numbers. */
  public static Stream<Ints> all(int longest, int low, int high) {
    return LongStream.range(0, count(longest, high - low + 1))
        .mapToObj(place -> nth(place, longest, low, high));
  }

  private static long count(int longest, int base) {
    return longest == 0 ? 0 : base * (1 + count(longest - 1, base));
  }
}
