package grundy.games.kit.input;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable row of numbers, equal by content, at four bytes each. */
public final class Ints {
  private final int[] values;

  private Ints(int[] values) {
    this.values = values;
  }

  public static Ints of(int... values) {
    return new Ints(values.clone());
  }

  /** The row whose i-th number is {@code value(i)}, asked for in order. */
  public static Ints from(int size, IntUnaryOperator value) {
    int[] values = new int[size];
    Arrays.setAll(values, value);
    return new Ints(values);
  }

  /** All numbers but the first so many. */
  public static Ints after(int skipped, long[] numbers) {
    int[] values = new int[numbers.length - skipped];
    for (int i = 0; i < values.length; i++) {
      values[i] = Math.toIntExact(numbers[skipped + i]);
    }
    return new Ints(values);
  }

  public int size() {
    return values.length;
  }

  public int get(int index) {
    return values[index];
  }

  public int[] toArray() {
    return values.clone();
  }

  public List<Integer> list() {
    return Arrays.stream(values).boxed().toList();
  }

  public List<Long> longs() {
    return Arrays.stream(values).asLongStream().boxed().toList();
  }

  /** A copy with one number changed. */
  public Ints with(int index, int value) {
    int[] changed = values.clone();
    changed[index] = value;
    return new Ints(changed);
  }

  public Ints sorted() {
    int[] sorted = values.clone();
    Arrays.sort(sorted);
    return new Ints(sorted);
  }

  /** The numbers as lines of {@code width} each, with single spaces. */
  public String lines(int width) {
    StringBuilder text = new StringBuilder(values.length * 4);
    for (int i = 0; i < values.length; i++) {
      text.append(values[i]).append((i + 1) % width == 0 ? '\n' : ' ');
    }
    return text.toString();
  }

  /** The numbers as one line. */
  public String line() {
    return lines(values.length);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ints that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
