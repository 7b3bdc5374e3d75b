package grundy.games.towers;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import grundy.games.kit.shape.Pair;
import grundy.games.theory.PartRules;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Towers of one height; a move lowers one to a smaller divisor of its height. */
final class TowerBreakersModel extends SumModel<Pair, Integer> {
  TowerBreakersModel() {
    super(PartRules.DIVISORS, Players.NUMBERED, new Reach(1, 16, 40));
  }

  @Override
  protected List<Integer> parts(Pair game) {
    return Collections.nCopies(game.first(), game.second());
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        whole(
            "every game of up to 6 towers up to 40 high",
            SmallGames.upTo(6, n -> SmallGames.upTo(40, m -> Stream.of(new Pair(n, m))).stream())),
        byParts(
            "random games of up to 1,000 towers up to 10^6 high",
            SmallGames.some(
                200,
                () -> new Pair(draw.between(1, 1000), (int) draw.anyMagnitude(1, 1_000_000)))));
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
