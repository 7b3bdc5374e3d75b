package grundy.cli.options;

import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;

/** The value of {@code --seed}. */
public final class SeedOption implements ITypeConverter<Long> {
  /** Short enough to type, and exact in any reader of JSON. */
  private static final long RANDOM_BOUND = 1_000_000_000L;

  @Override
  public Long convert(String typed) {
    return parse(typed);
  }

  public static long orRandom(@Nullable Long given) {
    return given != null ? given : ThreadLocalRandom.current().nextLong(RANDOM_BOUND);
  }

  /** Refuses a seed that was asked for and would change no case. */
  public static void checkUsed(long seed, List<Problem> problems) {
    if (seed != Problem.DEFAULT_SEED && problems.stream().noneMatch(Problem::isSeeded)) {
      throw new UnusableInputException(
          "--seed picks a built-in problem's generated cases, and a problem of your own has none;"
              + " drop it, or let grundy stress make inputs");
    }
  }

  public static long parse(String typed) {
    if (typed.equalsIgnoreCase("random")) {
      return orRandom(null);
    }
    try {
      return Long.parseLong(typed);
    } catch (NumberFormatException e) {
      throw new UnusableInputException(
          "--seed takes a whole number or random, not '" + typed + "'", e);
    }
  }
}
