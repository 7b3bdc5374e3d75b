package grundy.games.digitsboard;

import grundy.games.kit.family.Draw;
import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Format;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** A square of digits, row by row. */
record Board(int side, Ints digits) implements Game {
  /** Random digits, which are prime in just these cells. */
  static Board random(Draw draw, int side, IntPredicate prime) {
    IntUnaryOperator digit =
        cell -> prime.test(cell) ? draw.oneOf(2, 3, 5, 7) : draw.oneOf(1, 4, 6, 8, 9);
    return new Board(side, Ints.from(side * side, digit));
  }

  /** The digit in a row and a column, both counted from 0. */
  int digit(int row, int column) {
    return digits.get(row * side + column);
  }

  @Override
  public String text() {
    return side + "\n" + digits.lines(side);
  }

  /** The bounds of the side and of each digit. */
  record Bounds(Bound side, Bound digit) implements Format<Board> {
    @Override
    public Board game(long[] numbers) {
      return new Board((int) numbers[0], Ints.after(1, numbers));
    }

    @Override
    public Shrinker shrinker() {
      return new BoardShrinker(this);
    }

    @Override
    public String typedCounts(List<String> numbers) {
      int n = (int) Math.sqrt(numbers.size());
      Format.require(n * n == numbers.size(), numbers, "the digits of a square, row by row");
      return Integer.toString(n);
    }
  }
}
