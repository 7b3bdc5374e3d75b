package grundy.games.chessboard;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Where a coin stands on the chessboard. */
public record Cell(int x, int y) implements Comparable<Cell> {
  public static final int SIDE = 15;

  /** Cells are numbered outwards from the corner, so that the first s² form a board of side s. */
  public static Cell numbered(int number) {
    int ring = (int) Math.sqrt(number);
    int step = number - ring * ring;
    return step % 2 == 0 ? new Cell(1 + ring, 1 + step / 2) : new Cell(1 + step / 2, 1 + ring);
  }

  /** Where the coin can go. */
  public List<List<Cell>> moves() {
    return Stream.of(by(-2, -1), by(-1, -2), by(-2, 1), by(1, -2))
        .filter(to -> Math.min(to.x, to.y) >= 1 && Math.max(to.x, to.y) <= SIDE)
        .map(List::of)
        .toList();
  }

  /** A chart of the board up to a row and a column. */
  public static Chart chart(String values, int upTo, Function<Cell, Object> value) {
    return Chart.ofGrid(
        values + " of a coin at (x, y)",
        new Axis("y", 1, upTo),
        new Axis("x", 1, upTo),
        (y, x) -> value.apply(new Cell(x, y)));
  }

  private Cell by(int dx, int dy) {
    return new Cell(x + dx, y + dy);
  }

  @Override
  public int compareTo(Cell other) {
    return x == other.x ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}
