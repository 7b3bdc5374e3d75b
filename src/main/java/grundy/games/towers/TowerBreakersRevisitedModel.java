package grundy.games.towers;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.PartRules;
import java.util.List;

/** Towers of any heights; a move lowers one to a smaller divisor of its height. */
final class TowerBreakersRevisitedModel extends SumModel<Piles, Integer> {
  TowerBreakersRevisitedModel() {
    super(PartRules.DIVISORS, Players.NUMBERED, new Reach(1, 60, 10_000));
  }

  @Override
  protected List<Integer> parts(Piles game) {
    return game.sizes().list();
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        whole("every row of up to 3 towers up to 12 high", SmallGames.allPiles(3, 1, 12)),
        whole(
            "random rows of up to 4 towers up to 200 high",
            SmallGames.somePiles(draw, 100, 4, 1, 200)),
        byParts(
            "random rows of up to 100 towers up to 10^6 high",
            SmallGames.somePiles(draw, 100, 100, 1, 1_000_000)));
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(sequence("One tower of height h", new Axis("h", 1, upTo), List::of));
  }
}
