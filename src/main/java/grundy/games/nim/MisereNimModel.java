package grundy.games.nim;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.RuleModel;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.PartRules;
import grundy.games.theory.Rules;
import grundy.games.theory.Sum;
import grundy.games.theory.WinSearch;
import java.util.Collections;
import java.util.List;

/** Nim in which whoever takes the last stone loses. */
final class MisereNimModel extends RuleModel implements Rules<List<Integer>> {
  private final Sum<Integer> nim = new Sum<>(PartRules.NIM);
  private final WinSearch<List<Integer>> search = new WinSearch<>(this);

  MisereNimModel() {
    super(new Reach(1, 12, 64));
  }

  @Override
  public List<List<Integer>> moves(List<Integer> piles) {
    return nim.moves(piles);
  }

  @Override
  public boolean stuckWins(List<Integer> piles) {
    return true;
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        proofSet("every row of up to 4 piles of up to 7", SmallGames.allPiles(4, 1, 7)),
        proofSet(
            "random rows of up to 4 piles of up to 20", SmallGames.somePiles(draw, 300, 4, 1, 20)),
        proofSet(
            "random rows of up to 100 single stones, with up to 2 piles of up to 5",
            SmallGames.some(200, () -> mostlySingles(draw))));
  }

  private static Piles mostlySingles(Draw draw) {
    int larger = draw.between(0, 2);
    Ints sizes = Ints.from(draw.between(5, 100), i -> i < larger ? draw.between(2, 5) : 1);
    return new Piles(draw.shuffled(sizes));
  }

  private ProofSet<Piles> proofSet(String positions, List<Piles> games) {
    return new ProofSet<>(
        positions, WHOLE, games, game -> Players.ORDINAL.word(wins(game.sizes().list())));
  }

  private boolean wins(List<Integer> piles) {
    return search.wins(nim.position(piles));
  }

  @Override
  public List<Chart> charts(int upTo) {
    Axis count = new Axis("n", 1, upTo);
    return List.of(
        Chart.ofPairs(
            "Outcomes of two piles of a and b",
            0,
            upTo,
            (a, b) -> Chart.outcome(wins(List.of(a, b)))),
        Chart.ofRows(
            "Outcomes of n equal piles",
            count,
            Chart.Row.of("Piles of 1", count, n -> Chart.outcome(wins(Collections.nCopies(n, 1)))),
            Chart.Row.of(
                "Piles of 2", count, n -> Chart.outcome(wins(Collections.nCopies(n, 2))))));
  }
}
