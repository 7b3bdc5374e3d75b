package grundy.games.problems;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Cells;
import grundy.games.family.Draw;
import grundy.games.family.Recipe;
import grundy.games.family.Sums;
import grundy.games.shape.Bound;
import grundy.games.shape.Coins;
import grundy.games.shape.Ints;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import java.util.List;

/** Many coins that move like knights towards a corner. */
public final class ChessboardGameAgainProblem implements Definition<Coins> {
  private static final int SIDE = 15;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 1000);
  }

  @Override
  public Coins.Bounds format() {
    return new Coins.Bounds(new Bound("k", 1, 1000), new Bound("x, y", 1, SIDE));
  }

  @Override
  public MethodForm method() {
    return Signature.method(
        "String",
        "chessboardGame",
        Signature.length("k"),
        Signature.array("coins", MethodForm.Shape.PAIRS));
  }

  @Override
  public Limits limits() {
    return HEAVY;
  }

  @Override
  public List<Recipe<Coins>> recipes() {
    Cells cells = new Cells(SIDE);
    Sums sums = new Sums(format().count(), cells);
    List<Recipe<Ints>> recipes =
        List.of(
            Recipe.of(
                "one-coin",
                "A lone coin on every cell in turn",
                draw -> Ints.of(cells.inTurn(draw)),
                LARGE),
            sums.eachPart().at(SMALL, LARGE),
            sums.random().at(SMALL),
            sums.zeroSum().at(TINY, SMALL, LARGE),
            sums.oneBitOff().at(SMALL, MAX),
            sums.mirrored().at(LARGE),
            sums.equalParts().at(LARGE),
            sums.bounds().at(LARGE),
            sums.longThenShort().at(LARGE),
            sums.longestText(),
            Recipe.of(
                "crowded",
                "One to three cells that hold more coins than a byte can count",
                draw -> crowded(draw, sums),
                LARGE),
            sums.ofKind(
                    "far-edge",
                    "Coins in the last two rows and columns, where the edge takes moves away",
                    cells::nearFarEdge)
                .at(LARGE));
    return Recipe.mapAll(recipes, ChessboardGameAgainProblem::coins);
  }

  private static Ints crowded(Draw draw, Sums sums) {
    Ints cells = Ints.from(draw.between(1, 3), i -> sums.parts().ofAnyValue(draw));
    int most = draw.bySize(4, 10, 1000, 1000);
    Ints row = Ints.from(draw.length(most / 4, most), i -> cells.get(draw.place(cells.size())));
    return draw.oneIn(2) ? row : sums.balanced(draw, row);
  }

  private static Coins coins(Ints cells) {
    return new Coins(
        Ints.from(
            2 * cells.size(),
            i -> i % 2 == 0 ? Cells.x(cells.get(i / 2)) : Cells.y(cells.get(i / 2))));
  }
}
