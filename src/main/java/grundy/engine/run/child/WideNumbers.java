package grundy.engine.run.child;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lets a variable hold a number that its type cannot. It holds an improbable number of the same
 * sign in its place, which is exact as an int, a long, a float and a double alike.
 */
public final class WideNumbers {
  /** A number that grows past this is a hash or a random state, and not a result. */
  static final int MAX_BITS = 256;

  private static final int FIRST = 1_717_987_072;

  /** The gap between floats of this size. */
  private static final int STEP = 128;

  private static final int MAX_COUNT = 1_000_000;

  private final List<BigDecimal> magnitudes = new ArrayList<>();
  private final Map<BigDecimal, Integer> indexes = new HashMap<>();

  boolean has(double held) {
    double offset = Math.abs(held) - FIRST;
    return offset >= 0 && offset < (double) STEP * magnitudes.size() && offset % STEP == 0;
  }

  BigDecimal valueOf(long held) {
    if (!has((double) held)) {
      return BigDecimal.valueOf(held);
    }
    BigDecimal magnitude = magnitudes.get((int) (Math.abs(held) - FIRST) / STEP);
    return held < 0 ? magnitude.negate() : magnitude;
  }

  BigDecimal valueOf(double held) {
    return has(held) ? valueOf((long) held) : new BigDecimal(held);
  }

  /** Equal values get the same stand-in, so that they are equal as keys too. */
  int of(BigDecimal value) {
    BigDecimal magnitude = value.abs().stripTrailingZeros();
    if (magnitudes.size() == MAX_COUNT || magnitude.toBigInteger().bitLength() > MAX_BITS) {
      throw new Trace("a number has grown too large");
    }
    if (indexes.putIfAbsent(magnitude, magnitudes.size()) == null) {
      magnitudes.add(magnitude);
    }
    return value.signum() * (FIRST + STEP * indexes.getOrDefault(magnitude, 0));
  }
}
