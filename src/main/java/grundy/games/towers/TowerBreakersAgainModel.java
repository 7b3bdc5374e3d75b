package grundy.games.towers;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.Divisors;
import grundy.games.theory.PartRules;
import java.util.Collections;
import java.util.List;

/** A move breaks a tower into two or more of equal height. */
final class TowerBreakersAgainModel extends SumModel<Piles, Integer> {
  private static final PartRules<Integer> RULES =
      height ->
          Divisors.below(height).stream()
              .map(piece -> Collections.nCopies(height / piece, piece))
              .toList();

  TowerBreakersAgainModel() {
    super(RULES, Players.NUMBERED, new Reach(1, 60, 2_000));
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
            "random rows of up to 3 towers up to 36 high",
            SmallGames.somePiles(draw, 60, 3, 1, 36)),
        byParts(
            "random rows of up to 100 towers up to 1,000 high",
            SmallGames.somePiles(draw, 100, 100, 1, 1000)),
        byParts(
            "random rows of up to 3 towers up to 10^5 high",
            SmallGames.somePiles(draw, 40, 3, 1, 100_000)));
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(sequence("One tower of height h", new Axis("h", 1, upTo), List::of));
  }
}
