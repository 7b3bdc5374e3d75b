package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import grundy.games.shape.PokerPiles;
import grundy.games.theory.Retrograde;
import grundy.games.theory.Retrograde.Outcome;
import java.util.List;
import java.util.stream.Stream;

/** Poker Nim with its additions. Piles come back to earlier sizes, so the search is retrograde. */
public final class PokerNimModel implements RuleModel {
  /** How far above the largest pile of a trial an addition may go. */
  private static final int HEADROOM = 2;

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        trial(
            "every row of up to 3 piles of up to 5, with k = 1",
            5,
            with(1, Samples.allPiles(3, 1, 5)).toList()),
        trial(
            "every row of up to 2 piles of up to 4, with k up to 3",
            4,
            Samples.upTo(3, k -> with(k, Samples.allPiles(2, 1, 4)))),
        trial(
            "random pairs of piles of up to 16, with k = 1",
            16,
            with(1, Samples.somePiles(draw, 100, 2, 1, 16)).toList()));
  }

  private static Stream<PokerPiles> with(int additions, List<Piles> rows) {
    return rows.stream().map(row -> new PokerPiles(additions, row.sizes()));
  }

  private static Trial<PokerPiles> trial(String positions, int largest, List<PokerPiles> games) {
    Retrograde<List<PokerRules.Pile>> search = new Retrograde<>(new PokerRules(largest + HEADROOM));
    return new Trial<>(
        positions + " and additions up to " + (largest + HEADROOM),
        Trial.RETROGRADE,
        games,
        game -> {
          Outcome outcome = search.outcome(PokerRules.start(game));
          return outcome == Outcome.DRAW ? "a draw" : Winners.ORDINAL.word(outcome == Outcome.WIN);
        });
  }

  @Override
  public Reach reach() {
    return new Reach(1, 10, 20);
  }

  @Override
  public List<Chart> charts(int upTo) {
    int ceiling = upTo + HEADROOM;
    Retrograde<List<PokerRules.Pile>> search = new Retrograde<>(new PokerRules(ceiling));
    return List.of(
        Chart.ofGrid(
            "Outcomes of two piles of a and b, with k = 2 and additions up to " + ceiling,
            new Axis("a", 1, upTo),
            new Axis("b", 1, upTo),
            (a, b) ->
                search
                    .outcome(PokerRules.start(new PokerPiles(2, Ints.of(a, b))))
                    .name()
                    .charAt(0)));
  }
}
