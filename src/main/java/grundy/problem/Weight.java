package grundy.problem;

import java.util.Arrays;
import java.util.List;

/** What "smaller" means: fewer numbers, then a lower total, then lower numbers at the front. */
public final class Weight implements Comparable<Weight> {
  /** Above that of any game that is worth trying. */
  public static final Weight UNBOUNDED = new Weight("0 ".repeat(1_000));

  private final long[] numbers;
  private final long total;

  private Weight(CharSequence text) {
    long[] found = new long[text.length() / 2];
    int count = 0;
    long sum = 0;
    for (int at = 0; at < text.length(); at++) {
      char letter = text.charAt(at);
      if (letter >= '0') {
        found[count] = found[count] * 10 + letter - '0';
      } else {
        sum += Math.min(found[count++], Long.MAX_VALUE - sum);
      }
    }
    this.numbers = Arrays.copyOf(found, count);
    this.total = sum;
  }

  public static Weight of(Game game) {
    return new Weight(game.text());
  }

  /** The weight of several games together. */
  public static Weight of(List<Game> games) {
    StringBuilder text = new StringBuilder();
    for (Game game : games) {
      text.append(game.text());
    }
    return new Weight(text);
  }

  /** How many numbers there are. */
  public int count() {
    return numbers.length;
  }

  public long total() {
    return total;
  }

  /** A hash that is wide enough to stand for the game in a set of those already tried. */
  public long fingerprint() {
    long hash = numbers.length;
    for (long number : numbers) {
      hash = (hash ^ (hash >>> 29)) * 0x9E3779B97F4A7C15L + number;
    }
    return hash;
  }

  public boolean isBelow(Weight other) {
    return compareTo(other) < 0;
  }

  @Override
  public int compareTo(Weight other) {
    if (numbers.length != other.numbers.length) {
      return Integer.compare(numbers.length, other.numbers.length);
    }
    return total == other.total
        ? Arrays.compare(numbers, other.numbers)
        : Long.compare(total, other.total);
  }
}
