package grundy.games.towers;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.explain.Position;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.games.kit.shape.Piles;
import grundy.problem.Limits;
import java.util.List;
import java.util.Map;

/** The format and the families of tower-breakers-again. */
public final class TowerBreakersAgainProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..200
          repeat T
            n=1..100
            height[n]=1..10^5
          """);
  private static final Piles.Bounds FORMAT =
      new Piles.Bounds(INPUT.bound("n"), INPUT.bound("height"));

  public static final Definition<Piles> DEFINITION =
      new Definition<>(
          "Tower Breakers, Again!",
          "Games that split",
          INPUT,
          FORMAT,
          List.of("1", "2"),
          Methods.of("int", "towerBreakers", Methods.length("n"), Methods.row("arr")),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 10, "height", 100),
          /* large= */ Map.of("n", 50),
          () -> new TowerFamilies(FORMAT, /* twosCountOnce= */ true).recipes(),
          TowerBreakersAgainModel::new,
          TowerBreakersAgainExplainer::new,
          TowerBreakersAgainProblem::play);

  private TowerBreakersAgainProblem() {}

  private static Playable<Piles> play() {
    return new Playable<>(
        Players.NUMBERED,
        "the heights, as in 6 9 12",
        draw -> new Piles(Ints.from(3, tower -> draw.oneOf(4, 5, 6, 7, 8, 9, 10, 12, 15, 18, 20))),
        game -> new TowerNotation(TowerMoves.SPLIT).start(Position.of(game.sizes().longs())));
  }
}
