package grundy.games.nim;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.PartRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A move carries one coin to any lower square. A part is a coin, known by its square. */
final class NimbleGameModel extends SumModel<Piles, Integer> {
  NimbleGameModel() {
    super(PartRules.NIM, Players.ORDINAL, new Reach(1, 12, 16));
  }

  @Override
  protected List<Integer> parts(Piles game) {
    List<Integer> coins = new ArrayList<>();
    for (int square = 0; square < game.sizes().size(); square++) {
      coins.addAll(Collections.nCopies(game.sizes().get(square), square));
    }
    return coins;
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        whole(
            "every strip of up to 5 squares with up to 3 coins each", SmallGames.allPiles(5, 0, 3)),
        whole(
            "random strips of up to 9 squares with up to 1 coin each",
            SmallGames.somePiles(draw, 100, 9, 0, 1)),
        byParts(
            "random strips of up to 100 squares with up to 9 coins each",
            SmallGames.somePiles(draw, 1000, 100, 0, 9)));
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofPairs(
            "Grundy numbers of two coins, on squares a and b",
            0,
            upTo,
            (a, b) -> grundy(List.of(a, b))),
        sequence("c coins on square 3", new Axis("c", 0, upTo), c -> Collections.nCopies(c, 3)));
  }
}
