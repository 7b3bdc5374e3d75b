package grundy.games.problems;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Draw;
import grundy.games.family.Recipe;
import grundy.games.family.Rows;
import grundy.games.shape.Bound;
import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import java.util.List;

/** Coins on a row of squares, which move towards square 0. */
public final class NimbleGameProblem implements Definition<Piles> {
  private static final int SQUARES = 100;
  private static final int COINS = 1_000_000_000;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 10_000);
  }

  @Override
  public Piles.Bounds format() {
    return new Piles.Bounds(new Bound("n", 1, SQUARES), new Bound("count", 0, COINS));
  }

  @Override
  public MethodForm method() {
    return Signature.ofRow("String", "nimbleGame", "s");
  }

  @Override
  public Limits limits() {
    return HEAVY;
  }

  @Override
  public List<Recipe<Piles>> recipes() {
    List<Recipe<Ints>> recipes =
        List.of(
            Recipe.of(
                "all-small",
                "Every game of a few squares and coins, in order",
                draw -> Rows.nth(draw.serial(), 6, 0, 2),
                SMALL,
                LARGE),
            Recipe.of("random", "Uniform games", draw -> uniform(draw, length(draw, 1)), SMALL),
            Recipe.of(
                "zero-sum",
                "Built to have a nim-sum of 0",
                draw -> withSum(draw, uniform(draw, length(draw, 1)), 0),
                TINY,
                SMALL,
                LARGE),
            Recipe.of(
                "one-bit-off",
                "A nim-sum of one bit, each bit in turn, among games where it is 0",
                NimbleGameProblem::oneBitOff,
                SMALL,
                LARGE,
                MAX),
            Recipe.of(
                "one-odd-square",
                "Even counts on all squares but one, each in turn, or but square 0",
                NimbleGameProblem::oneOddSquare,
                LARGE),
            Recipe.of(
                "two-odd-squares",
                "Even counts on all squares but two, a power of two apart, where a shift wraps round",
                NimbleGameProblem::twoOddSquares,
                LARGE),
            Recipe.of(
                "sparse",
                "Mostly or wholly empty squares",
                draw ->
                    oftenZero(
                        draw,
                        Ints.from(
                            length(draw, 1),
                            i -> draw.oneIn(20) ? (int) draw.anyMagnitude(1, most(draw)) : 0)),
                LARGE),
            Recipe.of(
                "bounds",
                "The fewest and the most squares, with the least and the greatest counts",
                draw ->
                    oftenZero(
                        draw,
                        Ints.from(
                            draw.oneOf(1, 2, 3, longest(draw) - 1, longest(draw)),
                            i -> draw.oneOf(0, 1, most(draw) - 1, most(draw)))),
                LARGE),
            Recipe.of(
                "long-then-short",
                "A long first-player win before each short game, to expose state left behind",
                draw ->
                    draw.turn(2) == 0
                        ? withSum(draw, uniform(draw, longest(draw)), 1)
                        : withSum(draw, uniform(draw, draw.between(1, 4)), 0),
                LARGE),
            Recipe.of(
                "sum-overflow",
                "Coins whose number, or whose distance to go, wraps round an int to 0",
                NimbleGameProblem::wrapping,
                LARGE),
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
