package grundy.games.problems;

import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Draw;
import grundy.games.family.Primes;
import grundy.games.family.Recipe;
import grundy.games.shape.Bound;
import grundy.games.shape.Pair;
import grundy.problem.MethodForm;
import java.util.List;

/** Towers of one height, each of which can be lowered to a divisor. */
public final class TowerBreakersProblem implements Definition<Pair> {
  private static final int MOST = 1_000_000;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 100);
  }

  @Override
  public Pair.Bounds format() {
    return new Pair.Bounds(new Bound("n", 1, MOST), new Bound("m", 1, MOST));
  }

  @Override
  public MethodForm method() {
    return Signature.method("int", "towerBreakers", Signature.number("n"), Signature.number("m"));
  }

  @Override
  public List<String> outcomes() {
    return List.of("1", "2");
  }

  @Override
  public List<Recipe<Pair>> recipes() {
    return List.of(
        Recipe.of(
            "all-small",
            "Every game of a few low towers, in order",
            TowerBreakersProblem::inTurn,
            SMALL),
        Recipe.of(
            "random",
            "Uniform games",
            draw -> new Pair(uniform(draw), uniform(draw)),
            TINY,
            SMALL,
            MAX),
        Recipe.of(
            "height-one",
            "Towers of height 1, where nobody can move, among towers of height 2",
            draw -> new Pair(uniform(draw), draw.oneOf(1, 1, 2)),
            SMALL,
            MAX),
        Recipe.of(
            "bounds",
            "The least and the greatest numbers, and their neighbours",
            draw -> new Pair(nearBound(draw), nearBound(draw)),
            SMALL,
            MAX),
        Recipe.of(
            "prime-heights",
            "Heights whose only move is to 1",
            draw -> new Pair(uniform(draw), Primes.large(draw, most(draw))),
            SMALL,
            MAX),
        Recipe.of(
            "prime-powers",
            "Heights that are squares and higher powers of primes",
            draw -> new Pair(uniform(draw), Primes.power(draw, most(draw))),
            MAX),
        Recipe.of(
            "same-digits",
            "Games in twos that have the same digits, such as 1 23 and 12 3, to confuse a memo",
            TowerBreakersProblem::sameDigits,
            SMALL),
        Recipe.of(
            "powers-of-two",
            "Numbers at or just past a power of two, whose product or low bits wrap round",
            draw -> new Pair(nearPowerOfTwo(draw), nearPowerOfTwo(draw)),
            MAX));
  }

  private static Pair inTurn(Draw draw) {
    int side = draw.bySize(3, 10, 20, 30);
    int place = draw.turn(side * side);
    return new Pair(1 + place / side, 1 + place % side);
  }

  private static Pair sameDigits(Draw draw) {
    int place = (int) (draw.serial() / 2 % 81);
    int digits = 100 * (1 + place / 9) + 10 * (1 + place % 9) + 1 + place % 4;
    int split = draw.turn(2) == 0 ? 100 : 10;
    return new Pair(digits / split, digits % split);
  }

  private static int nearBound(Draw draw) {
    int step = draw.oneOf(0, 0, 1, 1, 2);
    return draw.oneIn(2) ? 1 + step : most(draw) - step;
  }

  private static int nearPowerOfTwo(Draw draw) {
    return (Integer.highestOneBit(most(draw) - 1) >> draw.oneOf(0, 1, 2, 3)) + draw.between(0, 1);
  }

  private static int uniform(Draw draw) {
    return draw.between(1, most(draw));
  }

  private static int most(Draw draw) {
    return draw.bySize(9, 30, MOST, MOST);
  }
}
