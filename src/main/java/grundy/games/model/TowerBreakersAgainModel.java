package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Piles;
import grundy.games.theory.PartRules;
import java.util.Collections;
import java.util.List;

/** A move breaks a tower into two or more of equal height. */
public final class TowerBreakersAgainModel extends SumModel<Piles, Integer> {
  static final PartRules<Integer> RULES =
      height ->
          Divisors.below(height).stream()
              .map(piece -> Collections.nCopies(height / piece, piece))
              .toList();

  public TowerBreakersAgainModel() {
    super(RULES, Winners.NUMBERED);
  }

  @Override
  List<Integer> parts(Piles game) {
    return Samples.list(game.sizes());
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        whole("every row of up to 3 towers up to 12 high", Samples.allPiles(3, 1, 12)),
        whole("random rows of up to 3 towers up to 36 high", Samples.somePiles(draw, 60, 3, 1, 36)),
        byParts(
            "random rows of up to 100 towers up to 1,000 high",
            Samples.somePiles(draw, 100, 100, 1, 1000)),
        byParts(
            "random rows of up to 3 towers up to 10^5 high",
            Samples.somePiles(draw, 40, 3, 1, 100_000)));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 60, 2_000);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(sequence("One tower of height h", new Axis("h", 1, upTo), List::of));
  }
}
