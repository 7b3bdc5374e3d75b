package grundy.games.towersrevisited;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.input.Bound;
import grundy.games.kit.shape.Piles;
import grundy.games.kit.tower.TowerFamilies;
import grundy.problem.Limits;
import java.util.List;
import java.util.Map;

/** The format and the families of tower-breakers-revisited. */
public final class TowerBreakersRevisitedProblem {
  private static final Piles.Bounds FORMAT =
      new Piles.Bounds(new Bound("n", 1, 100), new Bound("height", 1, 1_000_000));

  public static final Definition<Piles> DEFINITION =
      new Definition<>(
          "Tower Breakers, Revisited!",
          "Nim on prime factors",
          /* maxGames= */ 100,
          FORMAT,
          List.of("1", "2"),
          Methods.of("int", "towerBreakers", Methods.length("n"), Methods.row("arr")),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 10, "height", 100),
          /* large= */ Map.of(),
          () -> new TowerFamilies(FORMAT, /* twosCountOnce= */ false).recipes(),
          TowerBreakersRevisitedModel::new,
          TowerBreakersRevisitedExplainer::new);

  private TowerBreakersRevisitedProblem() {}
}
