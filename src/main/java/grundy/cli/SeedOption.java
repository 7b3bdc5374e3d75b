package grundy.cli;

import grundy.io.UnusableInputException;
import java.util.concurrent.ThreadLocalRandom;

/** The value of {@code --seed}. */
final class SeedOption {
  /** Short enough to type, and exact in any reader of JSON. */
  private static final long RANDOM_BOUND = 1_000_000_000L;

  private SeedOption() {}

  static long parse(String typed) {
    if (typed.equalsIgnoreCase("random")) {
      return ThreadLocalRandom.current().nextLong(RANDOM_BOUND);
    }
    try {
      return Long.parseLong(typed);
    } catch (NumberFormatException e) {
      throw new UnusableInputException(
          "--seed takes a whole number or random, not '" + typed + "'", e);
    }
  }
}
