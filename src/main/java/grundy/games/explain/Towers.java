package grundy.games.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Towers, which a move breaks down to a smaller divisor of their height. */
enum Towers implements Parts<Long> {
  /** One lower tower is left. */
  LOWERED {
    @Override
    public long grundy(Long height) {
      return primeFactors(height).size();
    }

    @Override
    public Stream<Move<Long>> moves(Long height) {
      return divisorsBelow(height).descendingSet().stream()
          .map(to -> move(height, to, 1, "lower a tower of " + height + " to " + to));
    }
  },

  /** As many equal towers are left as make up the height. */
  SPLIT {
    @Override
    public long grundy(Long height) {
      return primeFactors(height).stream().filter(prime -> prime != 2).count() + 1 - height % 2;
    }

    @Override
    public Stream<Move<Long>> moves(Long height) {
      String words = "break a tower of " + height + " into ";
      return divisorsBelow(height).stream()
          .map(to -> move(height, to, height / to, words + height / to + " towers of " + to));
    }
  };

  /** "Two towers of heights 4 and 6." */
  static String describe(List<Long> heights) {
    return Prose.capital(Prose.count(heights.size(), "tower"))
        + (heights.size() == 1 ? " of height " : " of heights ")
        + (Prose.listOf(heights) + ".");
  }

  /** "tower of 12 = 2^2·3". */
  @Override
  public String name(Long height) {
    List<Long> primes = primeFactors(height);
    List<String> powers = new ArrayList<>();
    for (long prime : new TreeSet<>(primes)) {
      int times = Collections.frequency(primes, prime);
      powers.add(prime + (times == 1 ? "" : "^" + times));
    }
    return "tower of " + height + (primes.size() < 2 ? "" : " = " + String.join("·", powers));
  }

  private static Move<Long> move(long from, long to, long copies, String words) {
    return new Move<>(from, List.of(to), copies, words, List.of(from, to, copies));
  }

  private static NavigableSet<Long> divisorsBelow(long height) {
    NavigableSet<Long> divisors = new TreeSet<>(List.of(1L));
    for (long prime : primeFactors(height)) {
      divisors.addAll(divisors.stream().map(divisor -> divisor * prime).toList());
    }
    return divisors.headSet(height, false);
  }

  private static List<Long> primeFactors(long number) {
    List<Long> primes = new ArrayList<>();
    long rest = number;
    for (long prime = 2; prime * prime <= rest; prime++) {
      for (; rest % prime == 0; rest /= prime) {
        primes.add(prime);
      }
    }
    if (rest > 1) {
      primes.add(rest);
    }
    return primes;
  }
}
