package grundy.games.towers;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.Divisors;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Towers, which a move breaks down to a smaller divisor of their height. */
enum TowerMoves implements PartMoves<Long> {
  /** One lower tower is left. */
  LOWERED,
  /** As many equal towers are left as make up the height. */
  SPLIT;

  SumGame<Long> asSum(Piles game) {
    List<Long> heights = game.sizes().longs();
    String description =
        Prose.capital(Prose.count(heights.size(), "tower"))
            + (heights.size() == 1 ? " of height " : " of heights ")
            + (Prose.listOf(heights) + ".");
    return new SumGame<>(description, this, Position.of(heights), Picture.Kind.TOWERS, heights);
  }

  @Override
  public long grundy(Long height) {
    return TowerFamilies.grundy(height.intValue(), /* twosCountOnce= */ this == SPLIT);
  }

  @Override
  public Stream<Move<Long>> moves(Long height) {
    Stream<Integer> lower = Divisors.below(height.intValue()).stream();
    return (this == SPLIT ? lower : lower.sorted(Comparator.reverseOrder()))
        .map(to -> move(height, to));
  }

  Move<Long> move(long from, long to) {
    long copies = this == SPLIT ? from / to : 1;
    String words =
        this == SPLIT
            ? "break a tower of " + from + " into " + copies + " towers of " + to
            : "lower a tower of " + from + " to " + to;
    return new Move<>(from, List.of(to), copies, words, List.of(from, to, copies));
  }

  /** "tower of 12 = 2^2·3". */
  @Override
  public String name(Long height) {
    List<Integer> primes = Divisors.primeFactors(height.intValue());
    List<String> powers = new ArrayList<>();
    for (int prime : new TreeSet<>(primes)) {
      int times = Collections.frequency(primes, prime);
      powers.add(prime + (times == 1 ? "" : "^" + times));
    }
    return "tower of " + height + (primes.size() < 2 ? "" : " = " + String.join("·", powers));
  }
}
