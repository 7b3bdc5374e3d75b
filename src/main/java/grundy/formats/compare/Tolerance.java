package grundy.formats.compare;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;

/** How far a number may lie from the answer. Meeting either bound is enough. */
public final class Tolerance {
  /** Double.parseDouble would also take NaN, hexadecimal and 1d. */
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");

  private static final int LONGEST_EXACT = 2_000;

  /** Rounding keeps the difference of 1e999999999 and 1 from being written out. */
  private static final MathContext PRECISION = new MathContext(2 * LONGEST_EXACT);

  private static final double ROUNDING_ERROR = 1e-15;

  private final BigDecimal absolute;
  private final BigDecimal relative;
  private final double roughAbsolute;
  private final double roughRelative;

  Tolerance(BigDecimal absolute, BigDecimal relative) {
    this.absolute = absolute;
    this.relative = relative;
    this.roughAbsolute = absolute.doubleValue();
    this.roughRelative = relative.doubleValue();
  }

  public static boolean isNumber(String token) {
    return DECIMAL.matcher(token).matches();
  }

  /** Doubles decide, except so near the bound that their rounding could: 1.1 is within 0.1 of 1. */
  boolean admits(String answer, String output) {
    double expected = Double.parseDouble(answer);
    double actual = Double.parseDouble(output);
    double allowed = Math.max(roughAbsolute, roughRelative * Math.abs(expected));
    double excess = Math.abs(actual - expected) - allowed;
    double doubt = ROUNDING_ERROR * (Math.abs(expected) + Math.abs(actual) + allowed);
    if (Math.abs(excess) > doubt + Double.MIN_NORMAL
        || Math.max(answer.length(), output.length()) > LONGEST_EXACT) {
      return excess <= 0;
    }
    try {
      BigDecimal exact = new BigDecimal(answer);
      BigDecimal distance = new BigDecimal(output).subtract(exact, PRECISION).abs();
      return distance.compareTo(absolute) <= 0
          || distance.compareTo(relative.multiply(exact.abs())) <= 0;
    } catch (NumberFormatException | ArithmeticException exponentTooLarge) {
      return excess <= 0;
    }
  }

  /** "1e-6, absolute or relative". */
  String describe() {
    if (absolute.compareTo(relative) == 0) {
      return spell(absolute) + ", absolute or relative";
    } else if (relative.signum() == 0) {
      return spell(absolute);
    }
    return (absolute.signum() == 0 ? "" : spell(absolute) + " or ")
        + "a relative "
        + spell(relative);
  }

  private static String spell(BigDecimal bound) {
    BigDecimal plain = bound.stripTrailingZeros();
    return plain.precision() == 1 && plain.scale() > 3
        ? plain.unscaledValue() + "e-" + plain.scale()
        : bound.toString().replace('E', 'e');
  }
}
