package grundy.games.nim;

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
import grundy.games.kit.shape.Piles;
import java.util.List;
import java.util.Map;

/** The format and the families of nimble-game. */
public final class NimbleGameProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..10^4
          repeat T
            n=1..100
            count[n]=0..10^9
          """);
  private static final int SQUARES = INPUT.bound("n").high();
  private static final int COINS = INPUT.bound("count").high();

  public static final Definition<Piles> DEFINITION =
      new Definition<>(
          "Nimble Game",
          "Nim in disguise",
          INPUT,
          new Piles.Bounds(INPUT.bound("n"), INPUT.bound("count")),
          List.of("First", "Second"),
          Methods.of("String", "nimbleGame", Methods.length("n"), Methods.row("s")),
          Definition.HEAVY,
          /* small= */ Map.of("n", 10, "count", 9),
          /* large= */ Map.of(),
          NimbleGameProblem::recipes,
          NimbleGameModel::new,
          NimbleGameExplainer::new,
          NimbleGameProblem::play);

  private NimbleGameProblem() {}

  private static Playable<Piles> play() {
    return new Playable<>(
        Players.ORDINAL,
        "the coins on each square from 0, as in 0 2 1 0 1",
        draw -> new Piles(SmallGames.row(draw, 6, 0, 2)),
        StripNotation::start);
  }

  private static List<Recipe<Piles>> recipes() {
    List<Recipe<Ints>> recipes =
        List.of(
            Recipe.of(
                "all-small",
                "Every game of a few squares and coins, in order",
                List.of(SMALL, LARGE),
                draw -> SmallGames.nthRow(draw.serial(), 6, 0, 2)),
            Recipe.of(
                "random", "Uniform games", List.of(SMALL), draw -> uniform(draw, length(draw, 1))),
            Recipe.of(
                "zero-sum",
                "Built to have a nim-sum of 0",
                List.of(TINY, SMALL, LARGE),
                draw -> withSum(draw, uniform(draw, length(draw, 1)), 0)),
            Recipe.of(
                "one-bit-off",
                "A nim-sum of one bit, each bit in turn, among games where it is 0",
                List.of(SMALL, LARGE, MAX),
                NimbleGameProblem::oneBitOff),
            Recipe.of(
                "one-odd-square",
                "Even counts on all squares but one, each in turn, or but square 0",
                List.of(LARGE),
                NimbleGameProblem::oneOddSquare),
            Recipe.of(
                "two-odd-squares",
                "Even counts on all squares but two, a power of two apart, where a shift wraps round",
                List.of(LARGE),
                NimbleGameProblem::twoOddSquares),
            Recipe.of(
                "sparse",
                "Mostly or wholly empty squares",
                List.of(LARGE),
                draw ->
                    oftenZero(
                        draw,
                        Ints.from(
                            length(draw, 1),
                            i -> draw.oneIn(20) ? (int) draw.anyMagnitude(1, most(draw)) : 0))),
            Recipe.of(
                "bounds",
                "The fewest and the most squares, with the least and the greatest counts",
                List.of(LARGE),
                draw ->
                    oftenZero(
                        draw,
                        Ints.from(
                            draw.oneOf(1, 2, 3, longest(draw) - 1, longest(draw)),
                            i -> draw.oneOf(0, 1, most(draw) - 1, most(draw))))),
            Recipe.of(
                "long-then-short",
                "A long first-player win before each short game, to expose state left behind",
                List.of(LARGE),
                draw ->
                    draw.turn(2) == 0
                        ? withSum(draw, uniform(draw, longest(draw)), 1)
                        : withSum(draw, uniform(draw, draw.between(1, 4)), 0)),
            Recipe.of(
                "sum-overflow",
                "Coins whose number, or whose distance to go, wraps round an int to 0",
                List.of(LARGE),
                NimbleGameProblem::wrapping),
            Recipe.longestText(
                NimbleGameProblem::fullest, draw -> fullest(draw).with(1, most(draw) - 1)));
    return Recipe.mapAll(recipes, Piles::new);
  }

  private static Ints oneBitOff(Draw draw) {
    Ints row = uniform(draw, length(draw, 2));
    return withSum(draw, row, draw.oneIn(3) ? 0 : draw.bitInTurn(row.size() - 1));
  }

  private static Ints oneOddSquare(Draw draw) {
    int odd = draw.serial() % 3 == 2 ? 0 : draw.turn(longest(draw));
    return Ints.from(length(draw, odd + 1), i -> even(draw) + (i == odd ? 1 : 0));
  }

  private static Ints twoOddSquares(Draw draw) {
    int gap = draw.bitInTurn(longest(draw) - 1);
    int near = draw.between(0, longest(draw) - 1 - gap);
    return Ints.from(
        length(draw, near + gap + 1), i -> even(draw) + (i == near || i == near + gap ? 1 : 0));
  }

  private static int even(Draw draw) {
    return 2 * draw.between(0, most(draw) / 2 - 1);
  }

  private static Ints fullest(Draw draw) {
    return Ints.from(longest(draw), i -> most(draw) / 2 * 2);
  }

  /** Squares 1 to 5 start empty, and then take what brings the total to a multiple of 2^32. */
  private static Ints wrapping(Draw draw) {
    if (most(draw) < COINS) {
      return uniform(draw, length(draw, 1));
    }
    boolean distance = draw.turn(2) == 0;
    int[] counts = Ints.from(length(draw, 8), i -> i <= 5 ? 0 : draw.between(0, COINS)).toArray();
    int total = 0;
    for (int square = 0; square < counts.length; square++) {
      total += counts[square] * (distance ? square : 1);
    }
    long missing = Integer.toUnsignedLong(-total);
    for (int square = 5; square >= 1; square--) {
      int weight = distance ? square : 1;
      counts[square] = (int) Math.min(COINS, missing / weight);
      missing -= (long) counts[square] * weight;
    }
    return Ints.of(counts);
  }

  private static Ints oftenZero(Draw draw, Ints row) {
    return draw.oneIn(2) ? row : withSum(draw, row, 0);
  }

  /** Sets the nim-sum by a coin more or less on squares that are powers of two. */
  private static Ints withSum(Draw draw, Ints row, int sum) {
    int[] counts = row.toArray();
    int wrongBits = sum;
    for (int square = 0; square < counts.length; square++) {
      wrongBits ^= counts[square] % 2 * square;
    }
    for (; wrongBits != 0; wrongBits &= wrongBits - 1) {
      int square = Integer.lowestOneBit(wrongBits);
      counts[square] += counts[square] == most(draw) ? -1 : 1;
    }
    return Ints.of(counts);
  }

  private static Ints uniform(Draw draw, int length) {
    int most = most(draw);
    return Ints.from(length, i -> draw.between(0, most));
  }

  private static int length(Draw draw, int least) {
    return draw.length(least, longest(draw));
  }

  private static int longest(Draw draw) {
    return draw.bySize(4, 10, SQUARES, SQUARES);
  }

  private static int most(Draw draw) {
    return draw.bySize(3, 9, COINS, COINS);
  }
}
