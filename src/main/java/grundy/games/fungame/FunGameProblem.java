package grundy.games.fungame;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.problem.Limits;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The format and the families of fun-game. */
public final class FunGameProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..10
          repeat T
            n=1..1000
            value[n]=1..10^5
            value[n]=1..10^5
          """);
  private static final int LONGEST = INPUT.bound("n").high();
  private static final int MAX_VALUE = INPUT.bound("value").high();

  public static final Definition<Scores> DEFINITION =
      new Definition<>(
          "Fun Game",
          "A greedy order",
          INPUT,
          new Scores.Bounds(INPUT.bound("n"), INPUT.bound("value")),
          List.of("First", "Second", "Tie"),
          Methods.of("String", "funGame", Methods.length("n"), Methods.row("a"), Methods.row("b")),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 9, "value", 20),
          /* large= */ Map.of("n", 100),
          FunGameProblem::recipes,
          FunGameModel::new,
          FunGameExplainer::new,
          FunGameProblem::play);

  private FunGameProblem() {}

  private static Playable<Scores> play() {
    return new Playable<>(
        Players.ORDINAL,
        "all of A and then all of B, as in 1 3 4 5 3 1",
        draw -> Scores.ofHalves(SmallGames.row(draw, 12, 1, 9)),
        ClaimState::start);
  }

  private static List<Recipe<Scores>> recipes() {
    return List.of(
        Recipe.of(
            "all-small",
            "Every game of a few ones and twos, in order",
            List.of(SMALL, SMALL),
            FunGameProblem::inTurn),
        Recipe.of(
            "random",
            "Uniform games",
            List.of(TINY, SMALL, MAX),
            draw -> independent(length(draw), i -> uniform(draw))),
        Recipe.of(
            "photo-finish",
            "Built to end in a tie, or one point either side of it",
            List.of(TINY, SMALL, SMALL, LARGE, MAX),
            draw -> close(draw, length(draw), i -> uniform(draw) + uniform(draw))),
        Recipe.of(
            "equal-sums",
            "Close games in which many indices have the same A + B",
            List.of(SMALL, MAX),
            draw -> close(draw, length(draw), i -> most(draw) / 2 * draw.between(1, 3))),
        Recipe.of(
            "near-sums",
            "Close games whose sums differ by a few points, so that the exact order matters",
            List.of(LARGE, MAX),
            draw -> close(draw, length(draw), i -> most(draw) + draw.between(0, 3))),
        Recipe.of(
            "bounds",
            "Close games with the least and the greatest values",
            List.of(SMALL, MAX),
            draw ->
                close(
                    draw,
                    length(draw),
                    i ->
                        draw.oneOf(
                            2,
                            3,
                            most(draw) + 1,
                            most(draw) + 1,
                            2 * most(draw) - 1,
                            2 * most(draw)))),
        Recipe.of(
            "lopsided",
            "One player's values far above the other's, for the largest leads",
            List.of(MAX),
            FunGameProblem::lopsided),
        Recipe.of(
            "long-then-short",
            "A long game before each short one, to expose state left behind",
            List.of(LARGE),
            draw ->
                close(
                    draw,
                    draw.turn(2) == 0 ? longest(draw) : draw.between(2, 3),
                    i -> uniform(draw) + uniform(draw))));
  }

  private static Scores inTurn(Draw draw) {
    Ints pairs = SmallGames.nthRow(draw.serial(), 4, 0, 3);
    return new Scores(
        Ints.from(pairs.size(), i -> 1 + pairs.get(i) / 2),
        Ints.from(pairs.size(), i -> 1 + pairs.get(i) % 2));
  }

  private static Scores independent(int length, IntUnaryOperator value) {
    return new Scores(Ints.from(length, value), Ints.from(length, value));
  }

  private static Scores lopsided(Draw draw) {
    int length = length(draw);
    Ints high = Ints.from(length, i -> most(draw) - draw.between(0, 1));
    Ints low = Ints.from(length, i -> draw.between(1, 2));
    return draw.turn(2) == 0 ? new Scores(high, low) : new Scores(low, high);
  }

  /**
   * The first player's lead is every other one of the sorted sums, less the total of B. So the sums
   * are drawn first, and then split between A and B to give a lead of -1, 0 or 1.
   */
  private static Scores close(Draw draw, int length, IntUnaryOperator sum) {
    int most = most(draw);
    while (true) {
      Ints sums = Ints.from(length, sum);
      Ints sorted = sums.sorted();
      int[] b = new int[length];
      int missing = 1 - draw.turn(3);
      for (int i = 0; i < length; i++) {
        b[i] = draw.between(Math.max(1, sums.get(i) - most), Math.min(most, sums.get(i) - 1));
        missing += ((length - i) % 2 == 1 ? sorted.get(i) : 0) - b[i];
      }
      for (int i = 0; i < length; i++) {
        int lowest = Math.max(1, sums.get(i) - most);
        int moved = Math.max(lowest, Math.min(Math.min(most, sums.get(i) - 1), b[i] + missing));
        missing -= moved - b[i];
        b[i] = moved;
      }
      if (missing == 0) {
        return new Scores(Ints.from(length, i -> sums.get(i) - b[i]), Ints.of(b));
      }
    }
  }

  private static int uniform(Draw draw) {
    return draw.between(1, most(draw));
  }

  private static int length(Draw draw) {
    return draw.length(2, longest(draw));
  }

  private static int longest(Draw draw) {
    return draw.bySize(4, 9, 100, LONGEST);
  }

  private static int most(Draw draw) {
    return draw.bySize(8, 20, MAX_VALUE, MAX_VALUE);
  }
}
