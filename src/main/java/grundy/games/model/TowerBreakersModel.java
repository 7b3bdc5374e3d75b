package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Pair;
import grundy.games.theory.PartRules;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Towers of one height; a move lowers one to a smaller divisor of its height. */
public final class TowerBreakersModel extends SumModel<Pair, Integer> {
  static final PartRules<Integer> RULES =
      height -> Divisors.below(height).stream().map(List::of).toList();

  public TowerBreakersModel() {
    super(RULES, Winners.NUMBERED);
  }

  @Override
  List<Integer> parts(Pair game) {
    return Collections.nCopies(game.first(), game.second());
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        whole(
            "every game of up to 6 towers up to 40 high",
            Samples.upTo(6, n -> Samples.upTo(40, m -> Stream.of(new Pair(n, m))).stream())),
        byParts(
            "random games of up to 1,000 towers up to 10^6 high",
            Samples.some(
                200,
                () -> new Pair(draw.between(1, 1000), (int) draw.anyMagnitude(1, 1_000_000)))));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 16, 40);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofGrid(
            "Outcomes of n towers of height m",
            new Axis("n", 1, 8),
            new Axis("m", 1, upTo),
            (n, m) -> Chart.outcome(wins(parts(new Pair(n, m))))),
        sequence("One tower of height m", new Axis("m", 1, upTo), List::of));
  }
}
