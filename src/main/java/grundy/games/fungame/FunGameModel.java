package grundy.games.fungame;

import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.RuleModel;
import grundy.games.theory.Minimax;
import grundy.games.theory.ScoredRules;
import java.util.ArrayList;
import java.util.List;

/** The players claim indices in turn. The score is the first player's total less the second's. */
final class FunGameModel extends RuleModel {
  /** A position is the set of claimed indices, a bit for each. */
  record FunRules(Scores game) implements ScoredRules<Integer> {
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

  FunGameModel() {
    super(new Reach(1, 10, 64));
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        proofSet(
            "every game of up to 3 indices with values up to 4",
            SmallGames.upTo(3, n -> SmallGames.rows(2 * n, 1, 4).stream().map(Scores::ofHalves))),
        proofSet("random games of up to 10 indices with values up to 5", some(draw, 5)),
        proofSet("random games of up to 10 indices with values up to 10^5", some(draw, 100_000)));
  }

  private static List<Scores> some(Draw draw, int largest) {
    return SmallGames.some(
        100, () -> Scores.ofHalves(SmallGames.row(draw, 2 * draw.between(4, 10), 1, largest)));
  }

  private static ProofSet<Scores> proofSet(String positions, List<Scores> games) {
    return new ProofSet<>(
        positions,
        MINIMAX,
        games,
        game -> {
          long lead = new Minimax<>(new FunRules(game)).score(0);
          return lead == 0 ? "Tie" : Players.ORDINAL.word(lead > 0);
        });
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofPairs(
            "The index that First should claim when A = [6, a] and B = [4, b]; = is either",
            1,
            upTo,
            (a, b) -> bestIndex(new Scores(Ints.of(6, a), Ints.of(4, b)))));
  }

  private static String bestIndex(Scores game) {
    FunRules rules = new FunRules(game);
    Minimax<Integer> search = new Minimax<>(rules);
    List<Long> leads =
        rules.steps(0).stream().map(step -> step.gain() + search.score(step.next())).toList();
    int order = leads.get(0).compareTo(leads.get(1));
    return order == 0 ? "=" : order > 0 ? "1" : "2";
  }
}
