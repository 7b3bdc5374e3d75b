package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Piles;
import grundy.games.theory.PartRules;
import java.util.List;
import java.util.stream.IntStream;

/** A move takes one or more stones from one pile. */
public final class NimGameModel extends SumModel<Piles, Integer> {
  /** A number goes down by any amount. */
  static final PartRules<Integer> RULES =
      size -> IntStream.range(0, size).mapToObj(List::of).toList();

  public NimGameModel() {
    super(RULES, Winners.ORDINAL);
  }

  @Override
  List<Integer> parts(Piles game) {
    return Samples.list(game.sizes());
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        whole("every row of up to 4 piles of up to 7", Samples.allPiles(4, 0, 7)),
        whole("random rows of up to 4 piles of up to 20", Samples.somePiles(draw, 300, 4, 0, 20)),
        byParts(
            "random rows of up to 100 piles of up to 100",
            Samples.somePiles(draw, 1000, 100, 0, 100)));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 15, 64);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofGrid(
            "Grundy numbers of two piles of a and b",
            new Axis("a", 0, upTo),
            new Axis("b", 0, upTo),
            (a, b) -> grundy(List.of(a, b))));
  }
}
