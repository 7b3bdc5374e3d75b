package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Ints;
import grundy.games.shape.Scores;
import grundy.games.theory.Minimax;
import grundy.games.theory.ScoredRules;
import java.util.ArrayList;
import java.util.List;

/** The players claim indices in turn. The score is the first player's total less the second's. */
public final class FunGameModel implements RuleModel {
  /** A position is the set of claimed indices, a bit for each. */
  record Claims(Scores game) implements ScoredRules<Integer> {
    @Override
    public boolean maximises(Integer claimed) {
      return Integer.bitCount(claimed) % 2 == 0;
    }

    @Override
    public List<Step<Integer>> steps(Integer claimed) {
      List<Step<Integer>> steps = new ArrayList<>();
      for (int i = 0; i < game.first().size(); i++) {
        if ((claimed & (1 << i)) == 0) {
          int gain = maximises(claimed) ? game.first().get(i) : -game.second().get(i);
          steps.add(new Step<>(gain, claimed | (1 << i)));
        }
      }
      return steps;
    }
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        trial(
            "every game of up to 3 indices with values up to 4",
            Samples.upTo(3, n -> Samples.rows(2 * n, 1, 4).stream().map(FunGameModel::halves))),
        trial("random games of up to 10 indices with values up to 5", some(draw, 5)),
        trial("random games of up to 10 indices with values up to 10^5", some(draw, 100_000)));
  }

  private static List<Scores> some(Draw draw, int largest) {
    return Samples.some(100, () -> halves(Samples.row(draw, 2 * draw.between(4, 10), 1, largest)));
  }

  private static Scores halves(Ints both) {
    int n = both.size() / 2;
    return new Scores(Ints.from(n, both::get), Ints.from(n, i -> both.get(n + i)));
  }

  private static Trial<Scores> trial(String positions, List<Scores> games) {
    return new Trial<>(
        positions,
        Trial.MINIMAX,
        games,
        game -> {
          long lead = new Minimax<>(new Claims(game)).score(0);
          return lead == 0 ? "Tie" : Winners.ORDINAL.word(lead > 0);
        });
  }

  @Override
  public Reach reach() {
    return new Reach(1, 10, 64);
  }

  @Override
  public List<Chart> charts(int upTo) {
    Axis a = new Axis("a", 1, upTo);
    Axis b = new Axis("b", 1, upTo);
    return List.of(
        Chart.ofGrid(
            "The index that First should claim when A = [6, a] and B = [4, b]; = is either",
            a,
            b,
            (first, second) -> bestIndex(new Scores(Ints.of(6, first), Ints.of(4, second)))));
  }

  private static String bestIndex(Scores game) {
    Claims rules = new Claims(game);
    Minimax<Integer> search = new Minimax<>(rules);
    List<Long> leads =
        rules.steps(0).stream().map(step -> step.gain() + search.score(step.next())).toList();
    int order = leads.get(0).compareTo(leads.get(1));
    return order == 0 ? "=" : order > 0 ? "1" : "2";
  }
}
