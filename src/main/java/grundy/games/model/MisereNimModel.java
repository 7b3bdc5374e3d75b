package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import grundy.games.theory.Rules;
import grundy.games.theory.Search;
import grundy.games.theory.Sum;
import java.util.Collections;
import java.util.List;

/** Nim in which whoever takes the last stone loses. */
public final class MisereNimModel implements RuleModel, Rules<List<Integer>> {
  private final Sum<Integer> nim = new Sum<>(NimGameModel.RULES);
  private final Search<List<Integer>> search = new Search<>(this);

  @Override
  public List<List<Integer>> moves(List<Integer> piles) {
    return nim.moves(piles);
  }

  @Override
  public boolean stuckWins(List<Integer> piles) {
    return true;
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        trial("every row of up to 4 piles of up to 7", Samples.allPiles(4, 1, 7)),
        trial("random rows of up to 4 piles of up to 20", Samples.somePiles(draw, 300, 4, 1, 20)),
        trial(
            "random rows of up to 100 single stones, with up to 2 piles of up to 5",
            Samples.some(200, () -> mostlySingles(draw))));
  }

  private static Piles mostlySingles(Draw draw) {
    int larger = draw.between(0, 2);
    Ints sizes = Ints.from(draw.between(5, 100), i -> i < larger ? draw.between(2, 5) : 1);
    return new Piles(draw.shuffled(sizes));
  }

  private Trial<Piles> trial(String positions, List<Piles> games) {
    return new Trial<>(
        positions,
        Trial.WHOLE,
        games,
        game -> Winners.ORDINAL.word(wins(Samples.list(game.sizes()))));
  }

  private boolean wins(List<Integer> piles) {
    return search.wins(nim.position(piles));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 12, 64);
  }

  @Override
  public List<Chart> charts(int upTo) {
    Axis count = new Axis("n", 1, upTo);
    return List.of(
        Chart.ofGrid(
            "Outcomes of two piles of a and b",
            new Axis("a", 0, upTo),
            new Axis("b", 0, upTo),
            (a, b) -> Chart.outcome(wins(List.of(a, b)))),
        Chart.ofRows(
            "Outcomes of n equal piles",
            count,
            Chart.Row.of("Piles of 1", count, n -> Chart.outcome(wins(Collections.nCopies(n, 1)))),
            Chart.Row.of(
                "Piles of 2", count, n -> Chart.outcome(wins(Collections.nCopies(n, 2))))));
  }
}
