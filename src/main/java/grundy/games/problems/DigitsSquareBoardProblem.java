package grundy.games.problems;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Draw;
import grundy.games.family.Recipe;
import grundy.games.shape.Board;
import grundy.games.shape.Bound;
import grundy.games.shape.Ints;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import java.util.List;
import java.util.function.IntPredicate;

/** A board of digits that is cut into pieces, until each is one cell or all primes. */
public final class DigitsSquareBoardProblem implements Definition<Board> {
  private static final int SIDE = 30;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 10);
  }

  @Override
  public Board.Bounds format() {
    return new Board.Bounds(new Bound("n", 1, SIDE), new Bound("digit", 1, 9));
  }

  @Override
  public MethodForm method() {
    return Signature.method(
        "String",
        "squareBoard",
        Signature.length("n"),
        Signature.array("board", MethodForm.Shape.SQUARE));
  }

  @Override
  public Limits limits() {
    return HEAVY;
  }

  @Override
  public List<Recipe<Board>> recipes() {
    return List.of(
        Recipe.of(
            "all-small",
            "Every pattern of primes on the smallest boards, in order",
            DigitsSquareBoardProblem::inTurn,
            SMALL,
            SMALL),
        Recipe.of(
                "random",
                "Uniform digits, sifted for second-player wins",
                draw -> board(draw, side(draw), cell -> draw.between(1, 9) <= 4),
                TINY,
                SMALL,
                SMALL,
                LARGE)
            .mostlySecondWins(),
        Recipe.of(
                "mostly-prime",
                "Few digits that are not prime, sifted for second-player wins",
                DigitsSquareBoardProblem::mostlyPrime,
                SMALL,
                SMALL,
                LARGE)
            .mostlySecondWins(),
        Recipe.of(
            "one-non-prime",
            "Primes but for one cell, which makes it Nim on the distances to the four edges",
            DigitsSquareBoardProblem::oneNonPrime,
            SMALL,
            LARGE),
        Recipe.of(
            "large-grundy",
            "Two non-primes, which give pieces the largest Grundy numbers, past 32 at full size",
            DigitsSquareBoardProblem::twoNonPrimes,
            MAX),
        Recipe.of(
            "isolated-primes",
            "No two primes side by side, so that every piece must be searched and parity decides",
            DigitsSquareBoardProblem::isolatedPrimes,
            SMALL,
            MAX),
        Recipe.of(
                "same-size",
                "Boards of one size with either outcome, to expose a memo left behind",
                draw -> board(draw, draw.bySize(3, 5, 9, SIDE), cell -> !draw.oneIn(3)),
                SMALL,
                LARGE)
            .mostlySecondWins());
  }

  private static Board inTurn(Draw draw) {
    int place = draw.turn(2 + 16 + 512);
    int side = place < 2 ? 1 : place < 2 + 16 ? 2 : 3;
    return board(draw, side, cell -> (place >> cell) % 2 == 1);
  }

  private static Board mostlyPrime(Draw draw) {
    int side = side(draw);
    int rarity = draw.between(3, 2 * side);
    return board(draw, side, cell -> !draw.oneIn(rarity));
  }

  /** On a diagonal the four distances cancel in pairs. */
  private static Board oneNonPrime(Draw draw) {
    int side = side(draw);
    int row = draw.place(side);
    int column = draw.oneOf(row, side - 1 - row, draw.place(side), draw.between(0, side - 1));
    return board(draw, side, cell -> cell != row * side + column);
  }

  /**
   * The largest numbers arise when the two lie close together, towards a corner. Most boards that
   * have both on the diagonal are second-player wins.
   */
  private static Board twoNonPrimes(Draw draw) {
    int side = side(draw);
    int near = draw.between(0, side / 3);
    int far = Math.min(side - 1, near + draw.between(1, 3));
    int column = draw.oneIn(4) ? draw.between(near, far) : far;
    return board(draw, side, cell -> cell != near * side + near && cell != far * side + column);
  }

  /** Every piece ends as single cells, after n² - 1 cuts. */
  private static Board isolatedPrimes(Draw draw) {
    int side = draw.size() == MAX ? SIDE - draw.turn(3) % 2 : side(draw);
    return board(draw, side, cell -> (cell / side + cell % side) % 2 == 0 && draw.oneIn(2));
  }

  private static Board board(Draw draw, int side, IntPredicate prime) {
    return new Board(
        side,
        Ints.from(
            side * side,
            cell -> prime.test(cell) ? draw.oneOf(2, 3, 5, 7) : draw.oneOf(1, 4, 6, 8, 9)));
  }

  private static int side(Draw draw) {
    return draw.length(draw.bySize(2, 3, 7, 7), draw.bySize(3, 6, 12, SIDE));
  }
}
