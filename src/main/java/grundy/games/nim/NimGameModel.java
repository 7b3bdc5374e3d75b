package grundy.games.nim;

import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.PartRules;
import java.util.List;

/** A move takes one or more stones from one pile. */
final class NimGameModel extends SumModel<Piles, Integer> {
  NimGameModel() {
    super(PartRules.NIM, Players.ORDINAL, new Reach(1, 15, 64));
  }

  @Override
  protected List<Integer> parts(Piles game) {
    return game.sizes().list();
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        whole("every row of up to 4 piles of up to 7", SmallGames.allPiles(4, 0, 7)),
        whole(
            "random rows of up to 4 piles of up to 20", SmallGames.somePiles(draw, 300, 4, 0, 20)),
        byParts(
            "random rows of up to 100 piles of up to 100",
            SmallGames.somePiles(draw, 1000, 100, 0, 100)));
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofPairs(
            "Grundy numbers of two piles of a and b", 0, upTo, (a, b) -> grundy(List.of(a, b))));
  }
}
