package grundy.games.chessboard;

import grundy.games.kit.family.Draw;
import grundy.games.kit.family.PartValues;
import grundy.games.kit.input.Ints;
import grundy.games.theory.GrundyNumbers;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The cells of the chessboard as parts, by their numbers in {@link Cell#numbered}. */
final class CellValues implements PartValues {
  /** A cell has at most four moves. */
  private static final int MAX_VALUE = 4;

  private final int[] grundy;
  private final int[][] cellsByValue = new int[MAX_VALUE + 1][];

  CellValues() {
    GrundyNumbers<Cell> numbers = new GrundyNumbers<>(Cell::moves);
    grundy = Ints.from(Cell.SIDE * Cell.SIDE, cell -> numbers.of(Cell.numbered(cell))).toArray();
    Arrays.setAll(
        cellsByValue,
        value -> IntStream.range(0, grundy.length).filter(cell -> grundy[cell] == value).toArray());
  }

  /** A cell in the last two rows or columns, where the far edge takes moves away. */
  int nearFarEdge(Draw draw) {
    int inner = side(draw) - 2;
    return draw.between(inner * inner, most(draw));
  }

  /** Every cell in turn, from the corner outwards. */
  int inTurn(Draw draw) {
    return draw.turn(most(draw) + 1);
  }

  @Override
  public int least() {
    return 0;
  }

  @Override
  public int most(Draw draw) {
    return side(draw) * side(draw) - 1;
  }

  @Override
  public int value(int cell) {
    return grundy[cell];
  }

  @Override
  public int highestValue(Draw draw) {
    int value = MAX_VALUE;
    while (cellsByValue[value][0] > most(draw)) {
      value--;
    }
    return value;
  }

  @Override
  public int withValue(Draw draw, int value) {
    if (value > highestValue(draw)) {
      return NONE;
    }
    int[] cells = cellsByValue[value];
    int within = cells.length;
    while (cells[within - 1] > most(draw)) {
      within--;
    }
    return cells[draw.between(0, within - 1)];
  }

  private static int side(Draw draw) {
    return draw.bySize(5, 10, Cell.SIDE, Cell.SIDE);
  }
}
