package grundy.games.kit.chart;

import grundy.games.theory.GrundyNumbers;
import grundy.games.theory.Period;
import grundy.games.theory.Subtraction;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Tabulates a subtraction game, and searches on past the table until its period is proven. */
public record SubtractionExplorer(Subtraction game) implements Explorer {
  private static final int FURTHEST_HEAP = 1 << 18;

  /** A game with many amounts is searched less far, to answer within a second or two. */
  private static final int MAX_MOVES = 1 << 22;

  @Override
  public Reach reach() {
    return new Reach(1, Math.min(200, Math.max(41, 3 * game.memory())), 10_000);
  }

  @Override
  public List<Chart> charts(int upTo) {
    GrundyNumbers<Integer> numbers = new GrundyNumbers<>(game);
    Axis shown = new Axis("n", 0, upTo);
    List<Chart.Row> rows =
        List.of(
            Chart.Row.of("Grundy", shown, numbers::of),
            Chart.Row.of("Outcome", shown, heap -> Chart.outcome(numbers.of(heap) != 0)));
    Axis searched = new Axis("n", 0, 16);
    while (searched.last() < Math.min(FURTHEST_HEAP, MAX_MOVES / game.amounts().size())
        && Period.proven(searched.map(numbers::of), game.memory()).isEmpty()) {
      searched = new Axis("n", 0, 2 * searched.last());
    }
    List<ChartPeriod> periods = new ArrayList<>();
    addPeriod(periods, "Grundy", searched.map(numbers::of), searched);
    addPeriod(periods, "Outcome", searched.map(heap -> numbers.of(heap) != 0), searched);
    String amounts = game.amounts().stream().map(String::valueOf).collect(Collectors.joining(", "));
    String title = "A heap of n, from which a move takes one of {" + amounts + "}";
    if (periods.size() < rows.size()) {
      title +=
          "; no period of its Grundy numbers is proven by n = " + Words.number(searched.last());
    }
    return List.of(new Chart(title, shown, null, rows, periods));
  }

  private void addPeriod(List<ChartPeriod> periods, String label, List<?> terms, Axis axis) {
    Period.proven(terms, game.memory())
        .ifPresent(period -> periods.add(ChartPeriod.proven(label, axis, period, game.memory())));
  }
}
