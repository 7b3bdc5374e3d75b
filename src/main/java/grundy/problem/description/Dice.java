package grundy.problem.description;

import grundy.problem.description.InputFamily.Spread;
import grundy.problem.description.Rule.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The random choices of one input, as its family makes them. */
final class Dice {
  private static final List<Spread> SPREADS = List.of(Spread.values());

  private final SplittableRandom random;
  private final InputFamily family;
  private final Roles roles;
  private final long reach;
  private final boolean full;
  private final Map<Integer, Spread> spreads = new HashMap<>();

  /** Offsets into any range, so that names with one range share their few values. */
  private final long[] pool;

  /** How many numbers near 0, or near a bound, a spread keeps to. */
  private final int width;

  private final int nearBound;
  private final boolean limitsAreCounts;
  private final boolean greedy;
  private final boolean oneTest;

  /**
   * Makes the choices that hold for a whole input.
   *
   * @param reach how large a count may be, if its lower bound allows
   * @param full whether counts are as large as they may be, and not just up to that
   */
  Dice(SplittableRandom random, InputFamily family, Roles roles, long reach, boolean full) {
    this.random = random;
    this.family = family;
    this.roles = roles;
    this.reach = reach;
    this.full = full;
    pool = new long[random.nextInt(2, 5)];
    Arrays.setAll(pool, i -> random.nextLong());
    width = random.nextInt(2, random.nextBoolean() ? 5 : 11);
    nearBound = random.nextBoolean() ? 1 : width;
    limitsAreCounts = random.nextInt(4) > 0;
    oneTest =
        family == InputFamily.ONE_TEST
            || (family != InputFamily.MANY_TESTS
                && full
                && roles.hasSums()
                && random.nextInt(4) > 0);
    greedy = family != InputFamily.MANY_TESTS && random.nextBoolean();
  }

  /** Whether early values may use up a sum. */
  boolean isGreedy() {
    return greedy;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  /**
   * A value of the range, which is not empty.
   *
   * @param place where in its series the value is, from 0
   * @param length of that series
   * @param retries how often this part of the input has been drawn in vain
   */
  long draw(Value rule, Range range, long place, long length, int retries) {
    if (range.low() == range.high()) {
      return range.low();
    } else if (roles.isCount(rule)) {
      return count(rule, range, retries);
    } else if (retries > 0) {
      return retries % 2 == 0 ? magnitude(range) : uniform(range);
    } else if (roles.isLimit(rule) && limitsAreCounts) {
      return full ? range.high() : count(rule, range, retries);
    }
    return switch (spread(rule)) {
      case UNIFORM -> uniform(range);
      case SMALL -> uniform(range.simplest(width));
      case EQUAL -> range.at(pool[0]);
      case FEW -> range.at(pool[below(pool.length)]);
      case PERIODIC -> range.at(pool[(int) (place % pool.length)]);
      case EXTREMES -> random.nextBoolean() ? nearHigh(range) : nearLow(range);
      case LARGEST -> nearHigh(range);
      case SMALLEST -> nearLow(range);
      case MAGNITUDES -> magnitude(range);
      case RISING -> slice(range, place, length);
      case FALLING -> slice(range, length - 1 - place, length);
    };
  }

  /** Words such as kinds of query stay mixed, or few inputs would ask anything. */
  Spread spread(Value rule) {
    Spread own = family.spread();
    if (own != null && !(rule.spelling() instanceof Spelling.Choice)) {
      return own;
    }
    return spreads.computeIfAbsent(
        rule.slot(),
        slot -> below(3) == 0 || own != null ? Spread.UNIFORM : SPREADS.get(below(SPREADS.size())));
  }

  /** Which tree the edges of a graph start from. */
  InputFamily tree() {
    if (InputFamily.TREES.contains(family)) {
      return family;
    }
    return family == InputFamily.RANDOM || below(4) > 0
        ? InputFamily.RANDOM
        : InputFamily.TREES.get(below(InputFamily.TREES.size()));
  }

  void shuffle(long[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      int other = below(i + 1);
      long moved = values[other];
      values[other] = values[i];
      values[i] = moved;
    }
  }

  private long count(Value rule, Range range, int retries) {
    boolean tests = roles.countsTests(rule);
    long most = tests && !full && family != InputFamily.MANY_TESTS ? reach / 3 + 1 : reach;
    long aboveLow = range.low() + Math.min(most / 2, 3);
    Range near = new Range(range.low(), range.nearest(Math.max(most, aboveLow)));
    if (retries > 0) {
      return uniform(near);
    } else if (tests && oneTest) {
      return near.nearest(1);
    } else if (full
        && roles.limitsLaterCount(rule)
        && !InputFamily.TREES.contains(family)
        && random.nextBoolean()) {
      // Square and wide grids, and dense graphs, need the first count below its bound.
      return random.nextBoolean()
          ? near.nearest((long) Math.sqrt((double) near.high()))
          : magnitude(near);
    } else if (full || (tests && family == InputFamily.MANY_TESTS)) {
      return near.high();
    }
    return Math.max(uniform(near), random.nextBoolean() ? uniform(near) : near.low());
  }

  private long uniform(Range range) {
    return range.at(random.nextLong());
  }

  private long nearLow(Range range) {
    return range.at(below(nearBound));
  }

  private long nearHigh(Range range) {
    return range.high() - (nearLow(range) - range.low());
  }

  private long magnitude(Range range) {
    int bits = Long.SIZE - Long.numberOfLeadingZeros(range.high() - range.low());
    long size = 1L << Math.min(Long.SIZE - 2, below(bits + 1));
    return below(4) == 0 ? range.nearest(size - below(2)) : uniform(range.simplest(size));
  }

  /** A value from one of so many equal slices of the range. */
  private long slice(Range range, long place, long length) {
    double fraction = ((double) place + random.nextDouble()) / (double) length;
    double size = (double) range.high() - (double) range.low() + 1;
    return range.nearest(range.low() + (long) (fraction * size));
  }
}
