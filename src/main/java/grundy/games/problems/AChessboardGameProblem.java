package grundy.games.problems;

import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Cells;
import grundy.games.family.Recipe;
import grundy.games.shape.Bound;
import grundy.games.shape.Pair;
import grundy.problem.MethodForm;
import java.util.List;

/** One coin that moves like a knight towards a corner. */
public final class AChessboardGameProblem implements Definition<Pair> {
  private static final int SIDE = 15;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, SIDE * SIDE);
  }

  @Override
  public Pair.Bounds format() {
    return new Pair.Bounds(new Bound("x", 1, SIDE), new Bound("y", 1, SIDE));
  }

  @Override
  public MethodForm method() {
    return Signature.method(
        "String", "chessboardGame", Signature.number("x"), Signature.number("y"));
  }

  @Override
  public List<Recipe<Pair>> recipes() {
    Cells cells = new Cells(SIDE);
    List<Recipe<Integer>> recipes =
        List.of(
            Recipe.of(
                "outwards",
                "Every cell in turn, from the corner out",
                cells::inTurn,
                TINY,
                SMALL,
                MAX),
            Recipe.of(
                "inwards",
                "Every cell in turn, from the far corner in",
                draw -> cells.most(draw) - cells.inTurn(draw),
                SMALL,
                MAX),
            Recipe.of(
                "random",
                "Uniform cells, with repeats",
                draw -> draw.between(0, cells.most(draw)),
                TINY,
                SMALL,
                MAX),
            Recipe.of(
                "losing-cells",
                "Mostly cells from which the first player loses",
                draw -> cells.withValue(draw, draw.oneOf(0, 0, 1)),
                SMALL,
                MAX),
            Recipe.of(
                "far-edge",
                "The last two rows and columns, where the edge takes moves away",
                cells::nearFarEdge,
                SMALL,
                MAX));
    return Recipe.mapAll(recipes, cell -> new Pair(Cells.x(cell), Cells.y(cell)));
  }
}
