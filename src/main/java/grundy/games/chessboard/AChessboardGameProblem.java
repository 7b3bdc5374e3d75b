package grundy.games.chessboard;

import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.games.kit.shape.Pair;
import grundy.problem.Limits;
import java.util.List;
import java.util.Map;

/** The format and the families of a-chessboard-game. */
public final class AChessboardGameProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..225
          repeat T
            x=1..15 y=1..15
          """);
  public static final Definition<Pair> DEFINITION =
      new Definition<>(
          "A Chessboard Game",
          "Memoised search",
          INPUT,
          new Pair.Bounds(INPUT.bound("x"), INPUT.bound("y")),
          List.of("First", "Second"),
          Methods.of("String", "chessboardGame", Methods.number("x"), Methods.number("y")),
          Limits.DEFAULT,
          /* small= */ Map.of("x", 10, "y", 10),
          /* large= */ Map.of("T", 20),
          AChessboardGameProblem::recipes,
          AChessboardGameModel::new,
          AChessboardGameExplainer::new,
          AChessboardGameProblem::play);

  private AChessboardGameProblem() {}

  private static Playable<Pair> play() {
    return new Playable<>(
        Players.ORDINAL,
        "x and y, as in 7 6",
        draw -> new Pair(draw.between(5, 7), draw.between(5, 7)),
        game -> CoinNotation.start(List.of(new Cell(game.first(), game.second()))));
  }

  private static List<Recipe<Pair>> recipes() {
    CellValues cells = new CellValues();
    List<Recipe<Integer>> recipes =
        List.of(
            Recipe.of(
                "outwards",
                "Every cell in turn, from the corner out",
                List.of(TINY, SMALL, MAX),
                cells::inTurn),
            Recipe.of(
                "inwards",
                "Every cell in turn, from the far corner in",
                List.of(SMALL, MAX),
                draw -> cells.most(draw) - cells.inTurn(draw)),
            Recipe.of(
                "random",
                "Uniform cells, with repeats",
                List.of(TINY, SMALL, MAX),
                draw -> draw.between(0, cells.most(draw))),
            Recipe.of(
                "losing-cells",
                "Mostly cells from which the first player loses",
                List.of(SMALL, MAX),
                draw -> cells.withValue(draw, draw.oneOf(0, 0, 1))),
            Recipe.of(
                "far-edge",
                "The last two rows and columns, where the edge takes moves away",
                List.of(SMALL, MAX),
                cells::nearFarEdge));
    return Recipe.mapAll(
        recipes, cell -> new Pair(Cell.numbered(cell).x(), Cell.numbered(cell).y()));
  }
}
