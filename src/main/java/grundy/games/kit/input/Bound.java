package grundy.games.kit.input;

/** The least and the greatest value of a number in an input, and what a statement calls it. */
public record Bound(String name, long min, long max) {
  /** The least value, of a bound that fits an {@code int}. */
  public int low() {
    return Math.toIntExact(min);
  }

  /** The greatest value, of a bound that fits an {@code int}. */
  public int high() {
    return Math.toIntExact(max);
  }

  boolean hasRangeOf(Bound other) {
    return min == other.min && max == other.max;
  }

  public boolean contains(long value) {
    return value >= min && value <= max;
  }

  /** "1 ≤ n ≤ 10^6". */
  public String text() {
    String digits = Long.toString(max);
    boolean round = digits.matches("10{4,}");
    return min + " ≤ " + name + " ≤ " + (round ? "10^" + (digits.length() - 1) : digits);
  }
}
