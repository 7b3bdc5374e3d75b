package grundy.games.towers;

import static grundy.games.theory.Divisors.primeAtMost;

import grundy.games.kit.family.Draw;
import java.math.BigInteger;

/** Heights with a chosen factorisation. */
final class Heights {
  private static final int MIN_PSEUDOPRIME = 341;

  private Heights() {}

  /** A prime close to {@code most}, the slowest height for trial division. */
  static int large(Draw draw, int most) {
    return primeAtMost(draw.between(Math.max(2, most - most / 10), most));
  }

  /** The square of a prime, or a higher power. */
  static int power(Draw draw, int most) {
    int root = (int) Math.sqrt(most);
    int prime =
        primeAtMost(draw.oneIn(2) ? draw.between(2, root) : (int) draw.anyMagnitude(2, root));
    int power = prime * prime;
    while (power <= most / prime && !draw.oneIn(4)) {
      power *= prime;
    }
    return power;
  }

  /** A product of two primes close to the root of {@code most}, often the very last ones. */
  static int twoLargeFactors(Draw draw, int most) {
    int root = (int) Math.sqrt(most);
    int smaller = draw.oneIn(4) ? primeAtMost(root) : large(draw, root);
    return smaller * (draw.oneIn(3) ? smaller : large(draw, most / smaller));
  }

  /** A composite that the base 2 takes for a prime, or a square where {@code most} allows none. */
  static int pseudoprime(Draw draw, int most) {
    while (most >= MIN_PSEUDOPRIME) {
      // They are common among the products p(k(p - 1) + 1).
      int prime = primeAtMost(draw.between(3, (int) Math.sqrt(most)));
      long number = prime * (1L + (long) draw.between(2, 12) * (prime - 1));
      BigInteger modulus = BigInteger.valueOf(number);
      if (number <= most
          && BigInteger.TWO
              .modPow(modulus.subtract(BigInteger.ONE), modulus)
              .equals(BigInteger.ONE)) {
        return (int) number;
      }
    }
    return power(draw, most);
  }

  /** A product of small primes, with many divisors. */
  static int smooth(Draw draw, int most) {
    int product = 1;
    for (int prime : new int[] {2, 3, 2, 5, 7, 3, 2, 11, 13}) {
      product *= product <= most / prime && !draw.oneIn(6) ? prime : 1;
    }
    return product * draw.between(Math.max(1, most / product / 2), most / product);
  }

  /** A product of {@code count} primes from {@code least} up, or 0 if all pass {@code most}. */
  static int product(Draw draw, int count, int least, int most) {
    long reserved = 1;
    for (int i = 0; i < count; i++) {
      reserved *= least;
    }
    if (reserved > most) {
      return 0;
    }
    int product = 1;
    for (int i = 0; i < count; i++) {
      reserved /= least;
      product *= primeAtMost((int) draw.anyMagnitude(least, most / product / reserved));
    }
    return product;
  }
}
