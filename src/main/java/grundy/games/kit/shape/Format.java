package grundy.games.kit.shape;

import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;

/** Makes and shrinks the games of one shape, within one problem's bounds. */
public interface Format<G extends Game> {
  /** The game that has these numbers in an input. They keep the description. */
  G game(long[] numbers);

  Shrinker shrinker();

  /**
   * The counts that an input has before a game's numbers, and that a person who types one leaves
   * out.
   *
   * @throws UnusableInputException if no game has so many numbers
   */
  String typedCounts(List<String> numbers);

  /** Refuses a typed game unless its count of numbers fits, and says what is wanted. */
  static void require(boolean fits, List<String> numbers, String wanted) {
    if (!fits) {
      throw new UnusableInputException(
          "cannot make one game of " + Words.count(numbers.size(), "number") + "; give " + wanted);
    }
  }
}
