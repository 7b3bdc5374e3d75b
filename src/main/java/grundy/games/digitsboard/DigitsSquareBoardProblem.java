package grundy.games.digitsboard;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.problem.MethodForm.Shape;
import java.util.List;
import java.util.Map;

/** The format and the families of digits-square-board. */
public final class DigitsSquareBoardProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..10
          repeat T
            n=1..30
            repeat n
              digit[n]=1..9
          """);
  private static final int SIDE = INPUT.bound("n").high();

  public static final Definition<Board> DEFINITION =
      new Definition<>(
          "Digits Square Board",
          "Grundy numbers of rectangles",
          INPUT,
          new Board.Bounds(INPUT.bound("n"), INPUT.bound("digit")),
          List.of("First", "Second"),
          Methods.of(
              "String", "squareBoard", Methods.length("n"), Methods.array("board", Shape.SQUARE)),
          Definition.HEAVY,
          /* small= */ Map.of("n", 6),
          /* large= */ Map.of("n", 12),
          DigitsSquareBoardProblem::recipes,
          DigitsSquareBoardModel::new,
          DigitsSquareBoardExplainer::new,
          DigitsSquareBoardProblem::play);

  private DigitsSquareBoardProblem() {}

  private static Playable<Board> play() {
    return new Playable<>(
        Players.ORDINAL,
        "the digits row by row, as in 2 4 6 7",
        draw -> Board.random(draw, 3, cell -> !draw.oneIn(3)),
        CutNotation::start);
  }

  private static List<Recipe<Board>> recipes() {
    return List.of(
        Recipe.of(
            "all-small",
            "Every pattern of primes on the smallest boards, in order",
            List.of(SMALL, SMALL),
            DigitsSquareBoardProblem::inTurn),
        Recipe.of(
                "random",
                "Uniform digits, sifted for second-player wins",
                List.of(TINY, SMALL, SMALL, LARGE),
                draw -> Board.random(draw, side(draw), cell -> draw.between(1, 9) <= 4))
            .mostlySecondWins(),
        Recipe.of(
                "mostly-prime",
                "Few digits that are not prime, sifted for second-player wins",
                List.of(SMALL, SMALL, LARGE),
                DigitsSquareBoardProblem::mostlyPrime)
            .mostlySecondWins(),
        Recipe.of(
            "one-non-prime",
            "Primes but for one cell, which makes it Nim on the distances to the four edges",
            List.of(SMALL, LARGE),
            DigitsSquareBoardProblem::oneNonPrime),
        Recipe.of(
            "large-grundy",
            "Two non-primes, which give pieces the largest Grundy numbers, past 32 at full size",
            List.of(MAX),
            DigitsSquareBoardProblem::twoNonPrimes),
        Recipe.of(
            "isolated-primes",
            "No two primes side by side, so that every piece must be searched and parity decides",
            List.of(SMALL, MAX),
            DigitsSquareBoardProblem::isolatedPrimes),
        Recipe.of(
                "same-size",
                "Boards of one size with either outcome, to expose a memo left behind",
                List.of(SMALL, LARGE),
                draw -> Board.random(draw, draw.bySize(3, 5, 9, SIDE), cell -> !draw.oneIn(3)))
            .mostlySecondWins());
  }

  private static Board inTurn(Draw draw) {
    int place = draw.turn(2 + 16 + 512);
    int side = place < 2 ? 1 : place < 2 + 16 ? 2 : 3;
    return Board.random(draw, side, cell -> (place >> cell) % 2 == 1);
  }

  private static Board mostlyPrime(Draw draw) {
    int side = side(draw);
    int rarity = draw.between(3, 2 * side);
    return Board.random(draw, side, cell -> !draw.oneIn(rarity));
  }

  /** On a diagonal the four distances cancel in pairs. */
  private static Board oneNonPrime(Draw draw) {
    int side = side(draw);
    int row = draw.place(side);
    int column = draw.oneOf(row, side - 1 - row, draw.place(side), draw.between(0, side - 1));
    return Board.random(draw, side, cell -> cell != row * side + column);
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
    return Board.random(
        draw, side, cell -> cell != near * side + near && cell != far * side + column);
  }

  /** Every piece ends as single cells, after n² - 1 cuts. */
  private static Board isolatedPrimes(Draw draw) {
    int side = draw.size() == MAX ? SIDE - draw.turn(3) % 2 : side(draw);
    return Board.random(draw, side, cell -> (cell / side + cell % side) % 2 == 0 && draw.oneIn(2));
  }

  private static int side(Draw draw) {
    return draw.length(draw.bySize(2, 3, 7, 7), draw.bySize(3, 6, 12, SIDE));
  }
}
