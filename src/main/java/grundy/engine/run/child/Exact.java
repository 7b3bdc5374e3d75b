package grundy.engine.run.child;

import grundy.engine.run.child.Trace.Slip;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic of an instrumented program, which it comes with. Each method gives what Java
 * would, and reports a slip. At a mended site it gives the exact result, and so it does wherever
 * that result goes on to.
 */
public final class Exact {
  /** Under a tenth of a second. */
  private static final int MAX_STEPS = 3_000_000;

  private static final int FLOAT_BITS = 24;
  private static final int DOUBLE_BITS = 53;
  private static final WideNumbers STAND_INS = new WideNumbers();

  private static final AtomicInteger STEPS = new AtomicInteger();

  private Exact() {}

  public static int apply(int a, int b, Operation operation, int site) {
    return (int) whole(a, b, operation, Integer.SIZE, site);
  }

  public static long apply(long a, long b, Operation operation, int site) {
    return whole(a, b, operation, Long.SIZE, site);
  }

  public static long apply(long a, int b, Operation operation, int site) {
    return whole(a, b, operation, Long.SIZE, site);
  }

  public static float apply(float a, float b, Operation operation, int site) {
    return (float) real(a, b, operation, FLOAT_BITS, site);
  }

  public static double apply(double a, double b, Operation operation, int site) {
    return real(a, b, operation, DOUBLE_BITS, site);
  }

  public static int sum(IntStream values, int site) {
    int total = 0;
    for (int value : values.toArray()) {
      total = apply(total, value, Operation.ADD, site);
    }
    return total;
  }

  private static long whole(long a, long b, Operation operation, int bits, int site) {
    step();
    if (STAND_INS.has((double) a) || STAND_INS.has((double) b)) {
      return asWhole(operation.exactly(STAND_INS.valueOf(a), STAND_INS.valueOf(b), true), bits);
    }
    long result = operation.onWhole(a, b, bits);
    if ((Trace.isSettled(site) && !operation.isShift())
        || !maySlip(a, b, operation, result, bits)) {
      return result;
    }
    boolean residue = operation == Operation.REMAINDER;
    BigDecimal exact =
        (residue ? Operation.FLOOR_MOD : operation)
            .exactly(BigDecimal.valueOf(a), BigDecimal.valueOf(b), true);
    if (exact.compareTo(BigDecimal.valueOf(result)) == 0) {
      return result;
    }
    Slip slip = operation.isShift() && b >= bits ? Slip.SHIFT : Slip.OVERFLOW;
    Trace.report(site, residue ? Slip.REMAINDER : slip, a, b, result);
    return Trace.isMended(site) ? asWhole(exact, bits) : result;
  }

  /** A quick test that spares most operations the exact one. */
  private static boolean maySlip(long a, long b, Operation operation, long result, int bits) {
    if (operation.isShift()) {
      return b >= bits || (operation == Operation.SHIFT_LEFT && b > 0 && result >> b != a);
    }
    return operation == Operation.REMAINDER
        ? result < 0
        : Math.abs(operation.onReal((double) a, (double) b)) >= (double) (1L << (bits - 2));
  }

  private static double real(double a, double b, Operation operation, int bits, int site) {
    step();
    double result = rounded(operation.onReal(a, b), bits);
    if (STAND_INS.has(a) || STAND_INS.has(b)) {
      return Double.isFinite(a) && Double.isFinite(b)
          ? asReal(operation.exactly(STAND_INS.valueOf(a), STAND_INS.valueOf(b), false), bits)
          : result;
    }
    boolean largeAndWhole =
        Math.abs(result) >= (double) (1L << bits)
            && Double.isFinite(result)
            && a % 1 == 0
            && b % 1 == 0
            && operation != Operation.DIVIDE
            && operation != Operation.SQRT;
    if (!largeAndWhole || Trace.isSettled(site)) {
      return result;
    }
    return keepDigits(
        operation.exactly(new BigDecimal(a), new BigDecimal(b), false), result, bits, site);
  }

  /** A conversion of an int or a long to a type with so many bits of precision. */
  public static double toReal(long value, int bits, int site) {
    double result = bits == FLOAT_BITS ? (float) value : (double) value;
    return Math.abs(result) < (double) (1L << bits)
            || Trace.isSettled(site)
            || STAND_INS.has((double) value)
        ? result
        : keepDigits(BigDecimal.valueOf(value), result, bits, site);
  }

  private static double keepDigits(BigDecimal exact, double result, int bits, int site) {
    BigDecimal held = new BigDecimal(result);
    if (exact.compareTo(held) == 0) {
      return result;
    }
    Trace.report(site, Slip.PRECISION, exact.toBigInteger(), bits, held.toBigInteger());
    return Trace.isMended(site) ? asReal(exact, bits) : result;
  }

  /**
   * A conversion of an int or a long, of which Java made {@code result}, to a type of so many bits.
   */
  public static long toWhole(long value, long result, int bits, int site) {
    return value == result && !STAND_INS.has((double) value)
        ? result
        : cast(STAND_INS.valueOf(value), STAND_INS.has((double) value), result, bits, site);
  }

  /** The same from a float or a double. To drop the fraction is no slip. */
  public static long toWhole(double value, long result, int bits, int site) {
    return !Double.isFinite(value) || (Math.abs(value) < Integer.MAX_VALUE && !STAND_INS.has(value))
        ? result
        : cast(STAND_INS.valueOf(value), STAND_INS.has(value), result, bits, site);
  }

  private static long cast(BigDecimal value, boolean isExact, long result, int bits, int site) {
    BigInteger whole = value.toBigInteger();
    if (!isExact && !whole.equals(BigInteger.valueOf(result))) {
      Trace.report(site, Slip.CAST, whole, bits, result);
    }
    return isExact || Trace.isMended(site) ? asWhole(value, Math.max(bits, Integer.SIZE)) : result;
  }

  public static int compare(int a, int b) {
    return compare((long) a, (long) b);
  }

  public static int compare(long a, long b) {
    step();
    return STAND_INS.has((double) a) || STAND_INS.has((double) b)
        ? STAND_INS.valueOf(a).compareTo(STAND_INS.valueOf(b))
        : Long.compare(a, b);
  }

  public static int compare(float a, float b, int unordered) {
    return compare((double) a, (double) b, unordered);
  }

  public static int compare(double a, double b, int unordered) {
    if ((STAND_INS.has(a) || STAND_INS.has(b)) && Double.isFinite(a) && Double.isFinite(b)) {
      return STAND_INS.valueOf(a).compareTo(STAND_INS.valueOf(b));
    }
    return a < b ? -1 : a > b ? 1 : a == b ? 0 : unordered;
  }

  /** What {@code ==} gives on two references: 0 if they are the same. */
  @SuppressWarnings("ReferenceEquality")
  public static int compare(@Nullable Object a, @Nullable Object b, int site) {
    if (a != b
        && (a instanceof String || a instanceof Number || a instanceof Character)
        && a.getClass().getClassLoader() == null
        && a.equals(b)) {
      Trace.report(site, Slip.IDENTITY, a, a.getClass().getSimpleName(), "");
      return Trace.isMended(site) ? 0 : 1;
    }
    return a == b ? 0 : 1;
  }

  /** Sees each number that the program hands to a method of the JDK. */
  public static void handOver(int value, String use) {
    handOver((double) value, use);
  }

  public static void handOver(long value, String use) {
    handOver((double) value, use);
  }

  public static void handOver(float value, String use) {
    handOver((double) value, use);
  }

  /** The JDK may print or box a stand-in. Were it to calculate with one, a pass would be chance. */
  public static void handOver(double value, String use) {
    if (STAND_INS.has(value)) {
      if (!use.matches("print(ln)?|append|valueOf|toString")) {
        throw new Trace("a stand-in has reached " + use);
      }
      Trace.send(Trace.STAND_IN, (long) value, STAND_INS.valueOf(value).toPlainString());
    }
  }

  private static long asWhole(BigDecimal exact, int bits) {
    BigInteger whole = exact.toBigInteger();
    return whole.bitLength() < bits ? whole.longValue() : STAND_INS.of(new BigDecimal(whole));
  }

  private static double asReal(BigDecimal exact, int bits) {
    double nearest = rounded(exact.doubleValue(), bits);
    return Double.isFinite(nearest) && new BigDecimal(nearest).compareTo(exact) == 0
        ? nearest
        : STAND_INS.of(exact);
  }

  private static double rounded(double value, int bits) {
    return bits == FLOAT_BITS ? (float) value : value;
  }

  private static void step() {
    if (STEPS.incrementAndGet() > MAX_STEPS) {
      throw new Trace(Trace.TOO_LONG);
    }
  }
}
