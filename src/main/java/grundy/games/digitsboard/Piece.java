package grundy.games.digitsboard;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A rectangle of the digit board, row by row, with all that the rules ask of each cell.
 *
 * @param cells {@link #PRIME} or {@link #OTHER} for each
 */
record Piece(int width, String cells) implements Comparable<Piece> {
  static final char PRIME = 'p';
  static final char OTHER = '-';

  static Piece of(int width, List<Integer> digits) {
    StringBuilder cells = new StringBuilder();
    digits.forEach(digit -> cells.append(isPrime(digit) ? PRIME : OTHER));
    return new Piece(width, cells.toString());
  }

  private static boolean isPrime(int digit) {
    return digit > 1 && IntStream.range(2, digit).allMatch(divisor -> digit % divisor != 0);
  }

  /** The two halves that each legal cut leaves. */
  List<List<Piece>> moves() {
    List<List<Piece>> cuts = new ArrayList<>();
    if (cells.indexOf(OTHER) >= 0) {
      for (int at = width; at < cells.length(); at += width) {
        cuts.add(
            List.of(
                new Piece(width, cells.substring(0, at)), new Piece(width, cells.substring(at))));
      }
      for (int at = 1; at < width; at++) {
        cuts.add(List.of(columns(0, at), columns(at, width)));
      }
    }
    return cuts;
  }

  private Piece columns(int from, int to) {
    StringBuilder kept = new StringBuilder();
    for (int row = 0; row < cells.length(); row += width) {
      kept.append(cells, row + from, row + to);
    }
    return new Piece(to - from, kept.toString());
  }

  @Override
  public int compareTo(Piece other) {
    return width == other.width
        ? cells.compareTo(other.cells)
        : Integer.compare(width, other.width);
  }
}
