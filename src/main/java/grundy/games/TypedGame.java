package grundy.games;

import grundy.games.shape.Board;
import grundy.games.shape.Bound;
import grundy.games.shape.Coins;
import grundy.games.shape.Format;
import grundy.games.shape.Piles;
import grundy.games.shape.PokerPiles;
import grundy.games.shape.Scores;
import grundy.games.shape.Tree;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.util.List;

/** One game as a person types it: its numbers, without the counts that an input needs. */
final class TypedGame {
  private TypedGame() {}

  /** The input that holds just this game. Its numbers are left for the reader to check. */
  static String input(Format<?> format, List<String> numbers) {
    return "1 " + counts(format, numbers) + " " + String.join(" ", numbers);
  }

  private static String counts(Format<?> format, List<String> numbers) {
    int count = numbers.size();
    if (format instanceof Piles.Bounds) {
      return Integer.toString(count);
    } else if (format instanceof PokerPiles.Bounds) {
      return counted(count > 1, count - 1, count, "k and then the piles");
    } else if (format instanceof Coins.Bounds) {
      return counted(count % 2 == 0, count / 2, count, "the x and y of each coin");
    } else if (format instanceof Scores.Bounds) {
      return counted(count % 2 == 0, count / 2, count, "A and then B, of one length");
    } else if (format instanceof Tree.Bounds) {
      return counted(count % 2 == 0, count / 2 + 1, count, "both ends of each edge");
    } else if (format instanceof Board.Bounds) {
      int side = (int) Math.sqrt(count);
      return counted(side * side == count, side, count, "the digits of a square, row by row");
    }
    List<String> names = format.bounds().stream().map(Bound::name).toList();
    require(count == names.size(), count, String.join(" and ", names));
    return "";
  }

  private static String counted(boolean fits, int size, int count, String wanted) {
    require(fits, count, wanted);
    return Integer.toString(size);
  }

  private static void require(boolean fits, int count, String wanted) {
    if (!fits) {
      throw new UnusableInputException(
          "cannot make one game of " + Words.count(count, "number") + "; give " + wanted);
    }
  }
}
