package grundy.games.theory;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Divisors and primes, by trial division. */
public final class Divisors {
  private Divisors() {}

  /** The divisors of a number that are smaller than it, ascending. */
  public static List<Integer> below(int number) {
    TreeSet<Integer> divisors = new TreeSet<>();
    for (int low = 1; low * low <= number; low++) {
      if (number % low == 0) {
        divisors.addAll(List.of(low, number / low));
      }
    }
    return List.copyOf(divisors.headSet(number));
  }

  /** Ascending, with repeats. */
  public static List<Integer> primeFactors(int number) {
    List<Integer> primes = new ArrayList<>();
    int rest = number;
    for (int divisor = 2; divisor * divisor <= rest; divisor++) {
      for (; rest % divisor == 0; rest /= divisor) {
        primes.add(divisor);
      }
    }
    if (rest > 1) {
      primes.add(rest);
    }
    return primes;
  }

  /** The largest prime that is no more than a number; a number below 2 is returned as it is. */
  public static int primeAtMost(int number) {
    int candidate = number;
    for (int divisor = 2; divisor * divisor <= candidate; divisor++) {
      if (candidate % divisor == 0) {
        candidate--;
        divisor = 1;
      }
    }
    return candidate;
  }
}
