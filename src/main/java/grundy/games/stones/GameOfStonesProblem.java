package grundy.games.stones;

import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.family.NumberFamilies;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.HeapState;
import grundy.games.kit.play.Playable;
import grundy.games.kit.shape.Single;
import grundy.problem.Limits;
import java.util.List;
import java.util.Map;

/** The format and the families of game-of-stones. */
public final class GameOfStonesProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..100
          repeat T
            n=1..100
          """);
  private static final int PERIOD = 7;
  private static final Single.Bounds FORMAT = new Single.Bounds(INPUT.bound("n"));

  public static final Definition<Single> DEFINITION =
      new Definition<>(
          "Game of Stones",
          "Grundy numbers by mex",
          INPUT,
          FORMAT,
          List.of("First", "Second"),
          Methods.of("String", "gameOfStones", Methods.number("n")),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 30),
          /* large= */ Map.of("T", 20),
          GameOfStonesProblem::recipes,
          GameOfStonesModel::new,
          GameOfStonesExplainer::new,
          GameOfStonesProblem::play);

  private GameOfStonesProblem() {}

  private static Playable<Single> play() {
    return new Playable<>(
        Players.ORDINAL,
        "the number of stones, as in 17",
        draw -> new Single(draw.between(10, 25)),
        game ->
            new HeapState(
                new GameOfStonesExplainer(),
                new GameOfStonesExplainer.Heap(),
                Prose.longs(2, 3, 5),
                List.of(game.n())));
  }

  private static List<Recipe<Single>> recipes() {
    NumberFamilies heaps = new NumberFamilies(FORMAT.n(), 12, 30);
    return List.of(
        heaps.ascending().at(TINY, SMALL, MAX),
        heaps.descending().at(SMALL, MAX),
        heaps.random().at(TINY, SMALL, MAX),
        heaps.bounds().at(SMALL, MAX),
        Recipe.of(
            "losing-heaps",
            "The two losing heaps of each period, and their neighbours",
            List.of(SMALL, MAX),
            draw ->
                heaps.clamped(
                    draw,
                    PERIOD * draw.betweenLongs(0, heaps.most(draw) / PERIOD)
                        + draw.oneOf(-1, 0, 0, 1, 1, 2))));
  }
}
