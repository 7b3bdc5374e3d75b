package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Piles;
import java.util.List;

/** Towers of any heights; a move lowers one to a smaller divisor of its height. */
public final class TowerBreakersRevisitedModel extends SumModel<Piles, Integer> {
  public TowerBreakersRevisitedModel() {
    super(TowerBreakersModel.RULES, Winners.NUMBERED);
  }

  @Override
  List<Integer> parts(Piles game) {
    return Samples.list(game.sizes());
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        whole("every row of up to 3 towers up to 12 high", Samples.allPiles(3, 1, 12)),
        whole(
            "random rows of up to 4 towers up to 200 high",
            Samples.somePiles(draw, 100, 4, 1, 200)),
        byParts(
            "random rows of up to 100 towers up to 10^6 high",
            Samples.somePiles(draw, 100, 100, 1, 1_000_000)));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 60, 10_000);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(sequence("One tower of height h", new Axis("h", 1, upTo), List::of));
  }
}
