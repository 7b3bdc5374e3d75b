package grundy.engine.run.child;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * An operation on numbers, as Java does it and as arithmetic does. One of one operand ignores the
 * second.
 */
public enum Operation {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  AND("&"),
  OR("|"),
  XOR("^"),
  SHIFT_LEFT("<<"),
  SHIFT_RIGHT(">>"),
  SHIFT_UNSIGNED(">>>"),
  NEGATE("-"),
  ABS("abs"),
  MAX("max"),
  MIN("min"),
  FLOOR_MOD("floorMod"),
  POW("pow"),
  SQRT("sqrt"),
  FLOOR("floor"),
  CEIL("ceil");

  private static final MathContext DIGITS = new MathContext(100);

  private final String symbol;

  Operation(String symbol) {
    this.symbol = symbol;
  }

  /** How a source writes it: a sign, or the name of a method of Math. */
  public String symbol() {
    return symbol;
  }

  boolean isShift() {
    return this == SHIFT_LEFT || this == SHIFT_RIGHT || this == SHIFT_UNSIGNED;
  }

  /** As Java does it on a type of so many bits, 32 or 64. */
  long onWhole(long a, long b, int bits) {
    long by = b & (bits - 1);
    long result =
        switch (this) {
          case ADD -> a + b;
          case SUBTRACT -> a - b;
          case MULTIPLY -> a * b;
          case DIVIDE -> a / b;
          case REMAINDER -> a % b;
          case AND -> a & b;
          case OR -> a | b;
          case XOR -> a ^ b;
          case SHIFT_LEFT -> a << by;
          case SHIFT_RIGHT -> a >> by;
          case SHIFT_UNSIGNED -> (bits == Integer.SIZE ? a & 0xffff_ffffL : a) >>> by;
          case NEGATE -> -a;
          case ABS -> Math.abs(a);
          case MAX -> Math.max(a, b);
          case MIN -> Math.min(a, b);
          case FLOOR_MOD -> Math.floorMod(a, b);
          default -> throw new IllegalArgumentException(name());
        };
    return bits == Integer.SIZE ? (int) result : result;
  }

  /** As Java does it on doubles, or 0 for an operation on bits. */
  double onReal(double a, double b) {
    return switch (this) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> a % b;
      case NEGATE -> -a;
      case ABS -> Math.abs(a);
      case MAX -> Math.max(a, b);
      case MIN -> Math.min(a, b);
      case POW -> Math.pow(a, b);
      case SQRT -> Math.sqrt(a);
      case FLOOR -> Math.floor(a);
      case CEIL -> Math.ceil(a);
      default -> 0;
    };
  }

  /** With no limit to the width, and to a hundred digits where a fraction has no end. */
  BigDecimal exactly(BigDecimal a, BigDecimal b, boolean whole) {
    return switch (this) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> whole ? a.divide(b, 0, RoundingMode.DOWN) : a.divide(b, DIGITS);
      case REMAINDER -> a.remainder(b);
      case NEGATE -> a.negate();
      case ABS -> a.abs();
      case MAX -> a.max(b);
      case MIN -> a.min(b);
      case FLOOR_MOD -> a.subtract(b.multiply(a.divide(b, 0, RoundingMode.FLOOR)));
      case POW -> a.pow(b.intValueExact(), DIGITS);
      case SQRT -> a.sqrt(DIGITS);
      case FLOOR -> a.setScale(0, RoundingMode.FLOOR);
      case CEIL -> a.setScale(0, RoundingMode.CEILING);
      default -> new BigDecimal(onBits(a.toBigInteger(), b.toBigInteger()));
    };
  }

  private BigInteger onBits(BigInteger a, BigInteger b) {
    int by = b.min(BigInteger.valueOf(WideNumbers.MAX_BITS + 1)).intValue();
    return switch (this) {
      case AND -> a.and(b);
      case OR -> a.or(b);
      case XOR -> a.xor(b);
      case SHIFT_LEFT -> a.shiftLeft(by);
      default -> a.shiftRight(by);
    };
  }
}
