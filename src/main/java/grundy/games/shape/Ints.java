package grundy.games.shape;

import java.util.Arrays;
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
    for (int i = 0; i < size; i++) {
      values[i] = value.applyAsInt(i);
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

  /** A copy with one number changed. */
  public Ints with(int index, int value) {
    int[] changed = values.clone();
    changed[index] = value;
    return new Ints(changed);
  }

  /** A copy in which any number of others stand in the place of one number. */
  public Ints replace(int index, Ints others) {
    int[] changed = Arrays.copyOf(values, values.length - 1 + others.size());
    System.arraycopy(others.values, 0, changed, index, others.size());
    System.arraycopy(values, index + 1, changed, index + others.size(), values.length - index - 1);
    return new Ints(changed);
  }

  public Ints sorted() {
    int[] sorted = values.clone();
    Arrays.sort(sorted);
    return new Ints(sorted);
  }

  /** The numbers as lines of {@code width} each, with single spaces. */
  String lines(int width) {
    StringBuilder text = new StringBuilder(values.length * 4);
    for (int i = 0; i < values.length; i++) {
      text.append(values[i]).append((i + 1) % width == 0 ? '\n' : ' ');
    }
    return text.toString();
  }

  /** The numbers as one line. */
  String line() {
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
