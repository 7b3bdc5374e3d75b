package grundy.problem.description;

import java.math.BigInteger;
import java.util.stream.IntStream;

/** Arithmetic on names. A condition is 1 if it holds, and 0 if not. */
public sealed interface Expr {
  /** The value, or the nearest {@code long} to it. */
  long value(long[] slots);

  BigInteger exact(long[] slots);

  /** The slots of the names in it. */
  IntStream names();

  default boolean holds(long[] slots) {
    return value(slots) != 0;
  }

  default boolean mentions(int slot) {
    return names().anyMatch(name -> name == slot);
  }

  default boolean isConstant() {
    return this instanceof Constant
        || (this instanceof Binary both && both.left().isConstant() && both.right().isConstant());
  }

  default boolean is(long number) {
    return this instanceof Constant constant && constant.number() == number;
  }

  /** The value of an expression without names. */
  default long constant() {
    return value(new long[0]);
  }

  static Expr of(long number) {
    return new Constant(number);
  }

  /** The expression, worked out now if it has no names. */
  default Expr with(Operator operator, Expr right) {
    Expr whole = new Binary(operator, this, right);
    boolean known = whole.isConstant() && whole.exact(new long[0]).bitLength() < Long.SIZE;
    return known ? of(whole.constant()) : whole;
  }

  record Constant(long number) implements Expr {
    @Override
    public long value(long[] slots) {
      return number;
    }

    @Override
    public BigInteger exact(long[] slots) {
      return BigInteger.valueOf(number);
    }

    @Override
    public IntStream names() {
      return IntStream.empty();
    }
  }

  record Name(int slot) implements Expr {
    @Override
    public long value(long[] slots) {
      return slots[slot];
    }

    @Override
    public BigInteger exact(long[] slots) {
      return BigInteger.valueOf(slots[slot]);
    }

    @Override
    public IntStream names() {
      return IntStream.of(slot);
    }
  }

  record Binary(Operator operator, Expr left, Expr right) implements Expr {
    @Override
    public long value(long[] slots) {
      long a = left.value(slots);
      long b = right.value(slots);
      if (!operator.mayOverflow((double) a, (double) b)) {
        return operator.apply(a, b);
      }
      BigInteger exact = exact(slots);
      if (exact.bitLength() < Long.SIZE) {
        return exact.longValue();
      }
      return exact.signum() > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
    }

    @Override
    public BigInteger exact(long[] slots) {
      return operator.apply(left.exact(slots), right.exact(slots));
    }

    @Override
    public IntStream names() {
      return IntStream.concat(left.names(), right.names());
    }
  }

  /** Division is Java's, except that {@code a/0} is 0 and {@code a%0} is {@code a}. */
  enum Operator {
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    REMAINDER,
    POWER,
    MIN,
    MAX,
    LESS,
    AT_MOST,
    EQUAL,
    UNEQUAL,
    AND,
    OR;

    private static final double SAFE = 4e18;
    private static final int MOST_BITS = 1024;

    private boolean mayOverflow(double a, double b) {
      return Math.abs(a) > SAFE
          || Math.abs(b) > SAFE
          || (this == TIMES && Math.abs(a * b) > SAFE)
          || this == POWER;
    }

    private long apply(long a, long b) {
      return switch (this) {
        case PLUS -> a + b;
        case MINUS -> a - b;
        case TIMES -> a * b;
        case DIVIDE -> b == 0 ? 0 : a / b;
        case REMAINDER -> b == 0 ? a : a % b;
        case MIN, AND -> Math.min(a, b);
        case MAX, OR -> Math.max(a, b);
        case LESS -> a < b ? 1 : 0;
        case AT_MOST -> a <= b ? 1 : 0;
        case EQUAL -> a == b ? 1 : 0;
        case UNEQUAL -> a != b ? 1 : 0;
        case POWER -> throw new AssertionError("a power may always overflow");
      };
    }

    private BigInteger apply(BigInteger a, BigInteger b) {
      return switch (this) {
        case PLUS -> a.add(b);
        case MINUS -> a.subtract(b);
        case TIMES -> a.multiply(b);
        case DIVIDE -> b.signum() == 0 ? b : a.divide(b);
        case REMAINDER -> b.signum() == 0 ? a : a.remainder(b);
        case MIN, AND -> a.min(b);
        case MAX, OR -> a.max(b);
        case LESS, AT_MOST, EQUAL, UNEQUAL -> BigInteger.valueOf(apply(a.compareTo(b), 0));
        case POWER -> b.signum() < 0 ? BigInteger.ZERO : power(a, b);
      };
    }

    /** A power far past any {@code long} is cut short, and keeps its sign. */
    private static BigInteger power(BigInteger base, BigInteger exponent) {
      int most = 2 * (MOST_BITS / Math.max(1, base.bitLength())) + (exponent.testBit(0) ? 1 : 0);
      return base.pow(exponent.min(BigInteger.valueOf(most)).intValue());
    }
  }
}
