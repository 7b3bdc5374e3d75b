package grundy.games.family;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The cells of the chessboard as parts. They are numbered outwards from the corner, so that the
 * first s² of them form the board of side s.
 */
public final class Cells implements Parts {
  private static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};

  private final int side;
  private final int[][] grundy;
  private final int[][] cellsByValue = new int[MOVES.length + 1][];

  public Cells(int side) {
    this.side = side;
    this.grundy = new int[side + 1][side + 1];
    for (int diagonal = 2; diagonal <= 2 * side; diagonal++) {
      for (int x = Math.max(1, diagonal - side); x <= Math.min(side, diagonal - 1); x++) {
        grundy[x][diagonal - x] = mexOfMoves(x, diagonal - x);
      }
    }
    Arrays.setAll(
        cellsByValue,
        value -> IntStream.range(0, side * side).filter(cell -> value(cell) == value).toArray());
  }

  public static int x(int cell) {
    int ring = (int) Math.sqrt(cell);
    int step = cell - ring * ring;
    return 1 + (step % 2 == 0 ? ring : step / 2);
  }

  public static int y(int cell) {
    int ring = (int) Math.sqrt(cell);
    int step = cell - ring * ring;
    return 1 + (step % 2 == 0 ? step / 2 : ring);
  }

  /** A cell in the last two rows or columns, where the far edge takes moves away. */
  public int nearFarEdge(Draw draw) {
    int inner = side(draw) - 2;
    return draw.between(inner * inner, most(draw));
  }

  /** Every cell in turn, from the corner outwards. */
  public int inTurn(Draw draw) {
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
    return grundy[x(cell)][y(cell)];
  }

  @Override
  public int highestValue(Draw draw) {
    int value = MOVES.length;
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

  private int side(Draw draw) {
    return draw.bySize(5, 10, side, side);
  }

  private int mexOfMoves(int x, int y) {
    int reached = 0;
    for (int[] move : MOVES) {
      int toX = x + move[0];
      int toY = y + move[1];
      if (Math.min(toX, toY) >= 1 && Math.max(toX, toY) <= side) {
        reached |= 1 << grundy[toX][toY];
      }
    }
    return Integer.numberOfTrailingZeros(~reached);
  }
}
