package grundy.games.shape;

import grundy.problem.Game;
import java.util.List;

/** A square of digits, row by row. */
public record Board(int side, Ints digits) implements Game {
  /** The digit in a row and a column, both counted from 0. */
  public int digit(int row, int column) {
    return digits.get(row * side + column);
  }

  @Override
  public String text() {
    return side + "\n" + digits.lines(side);
  }

  /** The bounds of the side and of each digit. */
  public record Bounds(Bound side, Bound digit) implements Format<Board> {
    @Override
    public List<Bound> bounds() {
      return List.of(side, digit);
    }

    @Override
    public Board read(InputReader in) {
      int n = in.lone(side);
      return new Board(n, in.lines(n, n, digit));
    }
  }
}
