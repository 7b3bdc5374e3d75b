package grundy.games.digitsboard;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pieces of one digit board. There are up to 216,225, so their numbers live in an array. */
final class BoardCuts implements PartMoves<BoardCuts.Rectangle> {
  private static final List<Integer> PRIMES = List.of(2, 3, 5, 7);

  /** Rows and columns count from 1, and both ends are included. */
  record Rectangle(int top, int left, int bottom, int right) {
    String place() {
      return span("row", top, bottom) + ", " + span("column", left, right);
    }

    private static String span(String noun, int from, int to) {
      return from == to ? noun + " " + from : noun + "s " + from + "–" + to;
    }
  }

  private final int side;

  /** How many digits that are not prime lie above and to the left of each corner. */
  private final int[][] others;

  /** A piece has at most 58 cuts, so its number fits a byte, and a bit of a long. */
  private final byte[] numbers;

  BoardCuts(Board board) {
    side = board.side();
    others = new int[side + 1][side + 1];
    numbers = new byte[side * side * side * side];
    for (int bottom = 1; bottom <= side; bottom++) {
      for (int right = 1; right <= side; right++) {
        others[bottom][right] =
            others[bottom - 1][right]
                + others[bottom][right - 1]
                - others[bottom - 1][right - 1]
                + (PRIMES.contains(board.digit(bottom - 1, right - 1)) ? 0 : 1);
        for (int top = bottom; top >= 1; top--) {
          for (int left = right; left >= 1; left--) {
            numbers[index(top, left, bottom, right)] = mex(top, left, bottom, right);
          }
        }
      }
    }
  }

  Rectangle whole() {
    return new Rectangle(1, 1, side, side);
  }

  /** How many of the board's digits are not prime. */
  int countOthers() {
    return others[side][side];
  }

  @Override
  public String name(Rectangle piece) {
    return piece.equals(whole()) ? "the board" : piece.place() + ",";
  }

  @Override
  public String symbol(Rectangle piece) {
    return (piece.bottom() - piece.top() + 1) + "×" + (piece.right() - piece.left() + 1);
  }

  @Override
  public long grundy(Rectangle piece) {
    return number(piece.top(), piece.left(), piece.bottom(), piece.right());
  }

  @Override
  public Stream<Move<Rectangle>> moves(Rectangle piece) {
    int top = piece.top();
    int left = piece.left();
    int bottom = piece.bottom();
    int right = piece.right();
    if (isAllPrime(top, left, bottom, right)) {
      return Stream.empty();
    }
    return Stream.concat(
        IntStream.range(top, bottom)
            .mapToObj(
                row ->
                    cut(
                        piece,
                        "below row " + row,
                        new Rectangle(top, left, row, right),
                        new Rectangle(row + 1, left, bottom, right))),
        IntStream.range(left, right)
            .mapToObj(
                column ->
                    cut(
                        piece,
                        "after column " + column,
                        new Rectangle(top, left, bottom, column),
                        new Rectangle(top, column + 1, bottom, right))));
  }

  private Move<Rectangle> cut(Rectangle piece, String where, Rectangle... halves) {
    List<Long> corners = new ArrayList<>();
    for (Rectangle half : halves) {
      corners.addAll(Prose.longs(half.top(), half.left(), half.bottom(), half.right()));
    }
    return new Move<>(piece, List.of(halves), 1, "cut " + name(piece) + " " + where, corners);
  }

  private byte mex(int top, int left, int bottom, int right) {
    if (isAllPrime(top, left, bottom, right)) {
      return 0;
    }
    long reached = 0;
    for (int row = top; row < bottom; row++) {
      reached |= 1L << (number(top, left, row, right) ^ number(row + 1, left, bottom, right));
    }
    for (int at = left; at < right; at++) {
      reached |= 1L << (number(top, left, bottom, at) ^ number(top, at + 1, bottom, right));
    }
    return (byte) Long.numberOfTrailingZeros(~reached);
  }

  private boolean isAllPrime(int top, int left, int bottom, int right) {
    return others[bottom][right] + others[top - 1][left - 1]
        == others[top - 1][right] + others[bottom][left - 1];
  }

  private int number(int top, int left, int bottom, int right) {
    return numbers[index(top, left, bottom, right)];
  }

  private int index(int top, int left, int bottom, int right) {
    return (((top - 1) * side + left - 1) * side + bottom - 1) * side + right - 1;
  }
}
