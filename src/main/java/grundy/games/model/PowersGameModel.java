package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.chart.Repeat;
import grundy.games.family.Draw;
import grundy.games.theory.Period;
import grundy.games.theory.Search;
import java.util.List;

/** The game of signs on the powers of two. */
public final class PowersGameModel implements RuleModel {
  private final Search<PowersRules.State> search = new Search<>(new PowersRules());

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        new Trial<>(
            "every n from 1 to 40",
            Trial.WHOLE,
            Samples.singles(1, 40),
            game -> Winners.ORDINAL.word(wins((int) game.n()))));
  }

  private boolean wins(int powers) {
    return search.wins(PowersRules.start(powers));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 32, 56);
  }

  @Override
  public List<Chart> charts(int upTo) {
    Axis count = new Axis("n", 1, upTo);
    Axis exponent = new Axis("i", 1, upTo);
    Chart.Row remainders = Chart.Row.of("2^i mod 17", exponent, PowersRules::remainder);
    List<Repeat> periods =
        Period.proven(remainders.cells(), 1).stream()
            .map(period -> Repeat.proven(remainders.label(), exponent, period, 1))
            .toList();
    return List.of(
        Chart.ofRows(
            "The game on 2^1 to 2^n",
            count,
            Chart.Row.of("Outcome", count, n -> Chart.outcome(wins(n)))),
        new Chart("The remainders of the powers", exponent, null, List.of(remainders), periods));
  }
}
