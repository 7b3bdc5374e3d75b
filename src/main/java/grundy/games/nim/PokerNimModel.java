package grundy.games.nim;

import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.RuleModel;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.Retrograde;
import grundy.games.theory.Retrograde.GameValue;
import java.util.List;
import java.util.stream.Stream;

/** Poker Nim with its additions. Piles come back to earlier sizes, so the search is retrograde. */
final class PokerNimModel extends RuleModel {
  /** How far above the largest pile of a proof set an addition may go. */
  private static final int HEADROOM = 2;

  PokerNimModel() {
    super(new Reach(1, 10, 20));
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        proofSet(
            "every row of up to 3 piles of up to 5, with k = 1",
            5,
            with(1, SmallGames.allPiles(3, 1, 5)).toList()),
        proofSet(
            "every row of up to 2 piles of up to 4, with k up to 3",
            4,
            SmallGames.upTo(3, k -> with(k, SmallGames.allPiles(2, 1, 4)))),
        proofSet(
            "random pairs of piles of up to 16, with k = 1",
            16,
            with(1, SmallGames.somePiles(draw, 100, 2, 1, 16)).toList()));
  }

  private static Stream<PokerPiles> with(int additions, List<Piles> rows) {
    return rows.stream().map(row -> new PokerPiles(additions, row.sizes()));
  }

  private static ProofSet<PokerPiles> proofSet(
      String positions, int largest, List<PokerPiles> games) {
    Retrograde<List<PokerRules.Pile>> search = new Retrograde<>(new PokerRules(largest + HEADROOM));
    return new ProofSet<>(
        positions + " and additions up to " + (largest + HEADROOM),
        RETROGRADE,
        games,
        game -> {
          GameValue outcome = search.outcome(PokerRules.start(game));
          return outcome == GameValue.DRAW
              ? "a draw"
              : Players.ORDINAL.word(outcome == GameValue.WIN);
        });
  }

  @Override
  public List<Chart> charts(int upTo) {
    int ceiling = upTo + HEADROOM;
    Retrograde<List<PokerRules.Pile>> search = new Retrograde<>(new PokerRules(ceiling));
    return List.of(
        Chart.ofPairs(
            "Outcomes of two piles of a and b, with k = 2 and additions up to " + ceiling,
            1,
            upTo,
            (a, b) ->
                search
                    .outcome(PokerRules.start(new PokerPiles(2, Ints.of(a, b))))
                    .name()
                    .charAt(0)));
  }
}
