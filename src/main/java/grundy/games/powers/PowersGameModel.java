package grundy.games.powers;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.ChartPeriod;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.RuleModel;
import grundy.games.theory.Period;
import grundy.games.theory.WinSearch;
import java.util.List;

/** The game of signs on the powers of two. */
final class PowersGameModel extends RuleModel {
  private final WinSearch<PowersRules.State> search = new WinSearch<>(new PowersRules());

  PowersGameModel() {
    super(new Reach(1, 32, 56));
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        new ProofSet<>(
            "every n from 1 to 40",
            WHOLE,
            SmallGames.singles(1, 40),
            game -> Players.ORDINAL.word(wins((int) game.n()))));
  }

  private boolean wins(int powers) {
    return search.wins(PowersRules.start(powers));
  }

  @Override
  public List<Chart> charts(int upTo) {
    Axis count = new Axis("n", 1, upTo);
    Axis exponent = new Axis("i", 1, upTo);
    Chart.Row remainders = Chart.Row.of("2^i mod 17", exponent, PowersRules::remainder);
    List<ChartPeriod> periods =
        Period.proven(remainders.cells(), 1).stream()
            .map(period -> ChartPeriod.proven(remainders.label(), exponent, period, 1))
            .toList();
    return List.of(
        Chart.ofRows(
            "The game on 2^1 to 2^n",
            count,
            Chart.Row.of("Outcome", count, n -> Chart.outcome(wins(n)))),
        new Chart("The remainders of the powers", exponent, null, List.of(remainders), periods));
  }
}
