package grundy.games.kit.chart;

import grundy.games.theory.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A table of small positions.
 *
 * @param down what varies from row to row in a grid; absent when each row is a sequence of its own
 */
public record Chart(
    String title, Axis across, @Nullable Axis down, List<Row> rows, List<ChartPeriod> periods) {
  /** The cells along the axis across. */
  public record Row(String label, List<String> cells) {
    public static Row of(String label, Axis across, IntFunction<Object> cell) {
      return new Row(label, across.map(cell).stream().map(Object::toString).toList());
    }
  }

  /** The cell for a position that the player to move wins, or loses. */
  public static String outcome(boolean wins) {
    return wins ? "W" : "L";
  }

  /** The rows of a sequence's Grundy numbers, and of the outcomes that follow from them. */
  public static List<Row> grundyRows(Axis across, IntUnaryOperator grundy) {
    return List.of(
        Row.of("Grundy", across, grundy::applyAsInt),
        Row.of("Outcome", across, n -> outcome(grundy.applyAsInt(n) != 0)));
  }

  /** Sequences side by side, with the periods seen in them. */
  public static Chart ofRows(String title, Axis across, Row... rows) {
    List<ChartPeriod> periods = new ArrayList<>();
    for (Row row : rows) {
      Period.observed(row.cells())
          .ifPresent(period -> periods.add(ChartPeriod.observed(row.label(), across, period)));
    }
    return new Chart(title, across, null, List.of(rows), periods);
  }

  /** A grid, with the periods seen in either direction. */
  public static Chart ofGrid(
      String title, Axis down, Axis across, BiFunction<Integer, Integer, Object> cell) {
    List<Row> rows = down.map(y -> Row.of(Integer.toString(y), across, x -> cell.apply(y, x)));
    List<List<String>> columns =
        across.map(x -> rows.stream().map(row -> row.cells().get(x - across.first())).toList());
    List<ChartPeriod> periods = new ArrayList<>();
    Period.observed(rows.stream().map(Row::cells).toList())
        .ifPresent(period -> periods.add(ChartPeriod.observed("Rows", down, period)));
    Period.observed(columns)
        .ifPresent(period -> periods.add(ChartPeriod.observed("Columns", across, period)));
    return new Chart(title, across, down, rows, periods);
  }

  /** A grid of two numbers, a and b, that have one range. */
  public static Chart ofPairs(
      String title, int first, int last, BiFunction<Integer, Integer, Object> cell) {
    return ofGrid(title, new Axis("a", first, last), new Axis("b", first, last), cell);
  }
}
