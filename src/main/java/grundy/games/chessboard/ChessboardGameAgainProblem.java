package grundy.games.chessboard;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.family.SumFamilies;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.problem.MethodForm.Shape;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The format and the families of chessboard-game-again. */
public final class ChessboardGameAgainProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..1000
          repeat T
            k=1..1000
            repeat k
              x=1..15 y=1..15
          """);
  private static final Coins.Bounds FORMAT = new Coins.Bounds(INPUT.bound("k"), INPUT.bound("x"));

  public static final Definition<Coins> DEFINITION =
      new Definition<>(
          "Chessboard Game, Again!",
          "Sums of games",
          INPUT,
          FORMAT,
          List.of("First", "Second"),
          Methods.of(
              "String", "chessboardGame", Methods.length("k"), Methods.array("coins", Shape.PAIRS)),
          Definition.HEAVY,
          /* small= */ Map.of("k", 10, "x", 10, "y", 10),
          /* large= */ Map.of(),
          ChessboardGameAgainProblem::recipes,
          ChessboardGameAgainModel::new,
          ChessboardGameAgainExplainer::new,
          ChessboardGameAgainProblem::play);

  private ChessboardGameAgainProblem() {}

  private static Playable<Coins> play() {
    return new Playable<>(
        Players.ORDINAL,
        "x and y of each coin, as in 5 4 3 6",
        draw -> new Coins(SmallGames.row(draw, 6, 2, 6)),
        game -> CoinNotation.start(game.cells()));
  }

  private static List<Recipe<Coins>> recipes() {
    CellValues cells = new CellValues();
    SumFamilies sums = new SumFamilies(FORMAT.count(), cells);
    List<Recipe<Ints>> recipes =
        List.of(
            Recipe.of(
                "one-coin",
                "A lone coin on every cell in turn",
                List.of(LARGE),
                draw -> Ints.of(cells.inTurn(draw))),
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
                List.of(LARGE),
                draw -> crowded(draw, sums)),
            sums.ofKind(
                "far-edge",
                "Coins in the last two rows and columns, where the edge takes moves away",
                List.of(LARGE),
                cells::nearFarEdge));
    return Recipe.mapAll(recipes, ChessboardGameAgainProblem::coins);
  }

  private static Ints crowded(Draw draw, SumFamilies sums) {
    Ints cells = Ints.from(draw.between(1, 3), i -> sums.parts().ofAnyValue(draw));
    int most = draw.bySize(4, 10, 1000, 1000);
    Ints row = Ints.from(draw.length(most / 4, most), i -> cells.get(draw.place(cells.size())));
    return draw.oneIn(2) ? row : sums.balanced(draw, row);
  }

  private static Coins coins(Ints numbers) {
    IntFunction<Cell> cell = i -> Cell.numbered(numbers.get(i / 2));
    return new Coins(
        Ints.from(2 * numbers.size(), i -> i % 2 == 0 ? cell.apply(i).x() : cell.apply(i).y()));
  }
}
