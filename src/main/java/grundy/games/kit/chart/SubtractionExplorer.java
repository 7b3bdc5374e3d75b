package grundy.games.kit.chart;

import grundy.games.theory.GrundyNumbers;
import grundy.games.theory.Period;
import grundy.games.theory.Subtraction;
import grundy.games.theory.WinSearch;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** Tabulates a subtraction game, and searches on past the table until its period is proven. */
public record SubtractionExplorer(Subtraction game, boolean misere) implements Explorer {
  private static final int FURTHEST_HEAP = 1 << 18;

  /** A game with many amounts is searched less far, to answer within a second or two. */
  private static final int MAX_MOVES = 1 << 22;

  public SubtractionExplorer(Subtraction game) {
    this(game, /* misere= */ false);
  }

  @Override
  public Reach reach() {
    return new Reach(1, Math.min(200, Math.max(41, 3 * game.memory())), 10_000);
  }

  @Override
  public List<Chart> charts(int upTo) {
    // Grundy numbers do not decide misère play, so there the outcomes are searched alone.
    WinSearch<Integer> search = new WinSearch<>(game.misere());
    GrundyNumbers<Integer> numbers = new GrundyNumbers<>(game);
    IntUnaryOperator value = misere ? heap -> search.wins(heap) ? 1 : 0 : numbers::of;
    Axis searched = new Axis("n", 0, 16);
    while (searched.last() < Math.min(FURTHEST_HEAP, MAX_MOVES / game.amounts().size())
        && Period.proven(searched.map(value::applyAsInt), game.memory()).isEmpty()) {
      searched = new Axis("n", 0, 2 * searched.last());
    }
    int first = misere ? 1 : 0;
    List<ChartPeriod> periods = new ArrayList<>();
    for (Chart.Row row : Chart.grundyRows(searched, value).subList(first, 2)) {
      Period period = Period.proven(row.cells(), game.memory()).orElse(null);
      if (period != null) {
        periods.add(ChartPeriod.proven(row.label(), searched, period, game.memory()));
      }
    }
    Axis shown = new Axis("n", 0, upTo);
    List<Chart.Row> rows = Chart.grundyRows(shown, value).subList(first, 2);
    String amounts = game.amounts().stream().map(String::valueOf).collect(Collectors.joining(", "));
    String title =
        "A heap of n, from which a move takes one of {"
            + amounts
            + "}"
            + (misere ? ", where whoever cannot move wins" : "");
    if (periods.size() < rows.size()) {
      title +=
          "; no period of its "
              + (misere ? "outcomes" : "Grundy numbers")
              + " is proven by n = "
              + Words.number(searched.last());
    }
    return List.of(new Chart(title, shown, null, rows, periods));
  }
}
