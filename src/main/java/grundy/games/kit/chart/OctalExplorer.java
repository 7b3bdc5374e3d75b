package grundy.games.kit.chart;

import grundy.games.theory.Octal;
import grundy.games.theory.OctalNumbers;
import grundy.games.theory.Period;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;

/** Tabulates an octal game, and searches on past the table until its period is proven. */
public record OctalExplorer(Octal game) implements Explorer {
  @Override
  public Reach reach() {
    return new Reach(1, 95, 10_000);
  }

  @Override
  public List<Chart> charts(int upTo) {
    OctalNumbers numbers = new OctalNumbers(game, Integer.MAX_VALUE);
    Axis shown = new Axis("n", 0, upTo);
    String title = "A heap of n in the octal game " + game.code();
    List<ChartPeriod> periods = new ArrayList<>();
    Period grundy = numbers.period().orElse(null);
    if (grundy == null) {
      title += "; no period of its Grundy numbers is proven by n = " + Words.number(numbers.last());
    } else {
      String evidence =
          "the Grundy numbers keep their period up to n = "
              + (game.termsToProve(grundy) - 1)
              + ", and so for ever, by the theorem of Guy and Smith";
      // A period of the outcomes holds for ever once it holds through one period of the numbers.
      Period outcome =
          Period.earliest(
                  numbers.known().stream().map(number -> number != 0).toList(),
                  period ->
                      Math.max(period.start(), grundy.start()) + period.length() + grundy.length())
              .orElse(grundy);
      periods.add(new ChartPeriod("Grundy", "n", grundy.start(), grundy.length(), true, evidence));
      periods.add(
          new ChartPeriod(
              "Outcome",
              "n",
              outcome.start(),
              outcome.length(),
              true,
              outcome.equals(grundy) ? evidence : "the Grundy numbers decide the outcomes"));
    }
    return List.of(new Chart(title, shown, null, Chart.grundyRows(shown, numbers::of), periods));
  }
}
