package grundy.games.model;

import java.util.List;
import java.util.stream.Stream;

/** Where a coin stands on the chessboard. */
record Cell(int x, int y) implements Comparable<Cell> {
  static final int SIDE = 15;

  /** Where the coin can go. */
  List<List<Cell>> moves() {
    return Stream.of(by(-2, 1), by(-2, -1), by(1, -2), by(-1, -2))
        .filter(cell -> cell.x >= 1 && cell.x <= SIDE && cell.y >= 1 && cell.y <= SIDE)
        .map(List::of)
        .toList();
  }

  private Cell by(int dx, int dy) {
    return new Cell(x + dx, y + dy);
  }

  @Override
  public int compareTo(Cell other) {
    return x == other.x ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
  }
}
