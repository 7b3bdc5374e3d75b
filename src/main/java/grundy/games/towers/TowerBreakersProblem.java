package grundy.games.towers;

import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.explain.Position;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.games.kit.shape.Pair;
import grundy.problem.Limits;
import java.util.List;
import java.util.Map;

/** The format and the families of tower-breakers. */
public final class TowerBreakersProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..100
          repeat T
            n=1..10^6 m=1..10^6
          """);
  private static final int MAX_VALUE = INPUT.bound("n").high();

  public static final Definition<Pair> DEFINITION =
      new Definition<>(
          "Tower Breakers",
          "Mirroring",
          INPUT,
          new Pair.Bounds(INPUT.bound("n"), INPUT.bound("m")),
          List.of("1", "2"),
          Methods.of("int", "towerBreakers", Methods.number("n"), Methods.number("m")),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 100, "m", 100),
          /* large= */ Map.of("T", 20),
          TowerBreakersProblem::recipes,
          TowerBreakersModel::new,
          TowerBreakersExplainer::new,
          TowerBreakersProblem::play);

  private TowerBreakersProblem() {}

  private static Playable<Pair> play() {
    return new Playable<>(
        Players.NUMBERED,
        "how many towers and their height, as in 3 12",
        draw -> new Pair(draw.between(2, 4), draw.oneOf(8, 12, 18, 20, 24)),
        game ->
            new TowerNotation(TowerMoves.LOWERED)
                .start(new Position<>(Map.of((long) game.second(), (long) game.first()))));
  }

  private static List<Recipe<Pair>> recipes() {
    return List.of(
        Recipe.of(
            "all-small",
            "Every game of a few low towers, in order",
            List.of(SMALL),
            TowerBreakersProblem::inTurn),
        Recipe.of(
            "random",
            "Uniform games",
            List.of(TINY, SMALL, MAX),
            draw -> new Pair(uniform(draw), uniform(draw))),
        Recipe.of(
            "height-one",
            "Towers of height 1, where nobody can move, among towers of height 2",
            List.of(SMALL, MAX),
            draw -> new Pair(uniform(draw), draw.oneOf(1, 1, 2))),
        Recipe.of(
            "bounds",
            "The least and the greatest numbers, and their neighbours",
            List.of(SMALL, MAX),
            draw -> new Pair(nearBound(draw), nearBound(draw))),
        Recipe.of(
            "prime-heights",
            "Heights whose only move is to 1",
            List.of(SMALL, MAX),
            draw -> new Pair(uniform(draw), Heights.large(draw, most(draw)))),
        Recipe.of(
            "prime-powers",
            "Heights that are squares and higher powers of primes",
            List.of(MAX),
            draw -> new Pair(uniform(draw), Heights.power(draw, most(draw)))),
        Recipe.of(
            "same-digits",
            "Games in twos that have the same digits, such as 1 23 and 12 3, to confuse a memo",
            List.of(SMALL),
            TowerBreakersProblem::sameDigits),
        Recipe.of(
            "powers-of-two",
            "Numbers at or just past a power of two, whose product or low bits wrap round",
            List.of(MAX),
            draw -> new Pair(nearPowerOfTwo(draw), nearPowerOfTwo(draw))));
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
    return draw.bySize(9, 30, MAX_VALUE, MAX_VALUE);
  }
}
