package grundy.problem.guess;

import java.util.List;

/** How long a row is, or how often a block repeats. */
sealed interface Count {
  /** Its value in this scope, or the most it could be. Negative if the fields cannot be counts. */
  default long in(long[] scope) {
    return Long.MAX_VALUE;
  }

  /** A bit for each slot that it is computed from. */
  default long slots() {
    return 0;
  }

  default boolean uses(int slot) {
    return (slots() >> slot & 1) != 0;
  }

  default boolean is(Formula formula) {
    return this instanceof Computed computed && computed.formula() == formula;
  }

  /** Computed from the field in {@code slot} and, for some formulas, the next one. */
  record Computed(Formula formula, int slot) implements Count {
    private static final long MOST = 1_000_000_000;

    @Override
    public long in(long[] scope) {
      long a = scope[slot];
      long b = scope[slot + formula.operands - 1];
      if (Math.min(a, b) < 0 || Math.max(a, b) > MOST) {
        return -1;
      }
      return switch (formula) {
        case SAME -> a;
        case ONE_FEWER -> a - 1;
        case ONE_MORE -> a + 1;
        case TWICE -> 2 * a;
        case SUM -> a + b;
        case PRODUCT -> a * b;
      };
    }

    String text(List<String> names) {
      return formula.pattern.formatted(names.subList(slot, slot + formula.operands).toArray());
    }

    @Override
    public long slots() {
      return ((1L << formula.operands) - 1) << slot;
    }
  }

  record Fixed(int times) implements Count {
    @Override
    public long in(long[] scope) {
      return times;
    }
  }

  /** Up to the end of the input. */
  record ToEnd() implements Count {}

  /** Up to and including a closing line, such as {@code 0 0}. */
  record Until(String closing) implements Count {}

  enum Formula {
    SAME("%s", 1, 1),
    ONE_FEWER("%s-1", 1, 2.5),
    ONE_MORE("%s+1", 1, 5),
    TWICE("2*%s", 1, 6),
    SUM("%s+%s", 2, 7),
    PRODUCT("%s*%s", 2, 7);

    final String pattern;
    final int operands;

    /** What it adds to the cost of a layout: the rarer, the more. */
    final double cost;

    Formula(String pattern, int operands, double cost) {
      this.pattern = pattern;
      this.operands = operands;
      this.cost = cost;
    }
  }
}
