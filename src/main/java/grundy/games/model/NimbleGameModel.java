package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Piles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A move carries one coin to any lower square. A part is a coin, known by its square. */
public final class NimbleGameModel extends SumModel<Piles, Integer> {
  public NimbleGameModel() {
    super(NimGameModel.RULES, Winners.ORDINAL);
  }

  @Override
  List<Integer> parts(Piles game) {
    List<Integer> coins = new ArrayList<>();
    for (int square = 0; square < game.sizes().size(); square++) {
      coins.addAll(Collections.nCopies(game.sizes().get(square), square));
    }
    return coins;
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        whole("every strip of up to 5 squares with up to 3 coins each", Samples.allPiles(5, 0, 3)),
        whole(
            "random strips of up to 9 squares with up to 1 coin each",
            Samples.somePiles(draw, 100, 9, 0, 1)),
        byParts(
            "random strips of up to 100 squares with up to 9 coins each",
            Samples.somePiles(draw, 1000, 100, 0, 9)));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 12, 16);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofGrid(
            "Grundy numbers of two coins, on squares a and b",
            new Axis("a", 0, upTo),
            new Axis("b", 0, upTo),
            (a, b) -> grundy(List.of(a, b))),
        sequence("c coins on square 3", new Axis("c", 0, upTo), c -> Collections.nCopies(c, 3)));
  }
}
