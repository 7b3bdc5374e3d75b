package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.InputReader;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;

/** A shape of game together with one problem's bounds for it. */
public interface Format<G extends Game> {
  /** The bounds of a game's numbers, in the order that a statement lists them. */
  List<Bound> bounds();

  /** Reads one game, up to the end of its last line. */
  G read(InputReader in);

  Shrinker shrinker();

  /**
   * The counts that an input has before a game's numbers, and that a person who types one leaves
   * out.
   *
   * @throws UnusableInputException if no game has so many numbers
   */
  default String typedCounts(List<String> numbers) {
    List<String> names = bounds().stream().map(Bound::name).toList();
    require(numbers.size() == names.size(), numbers, String.join(" and ", names));
    return "";
  }

  /** Refuses a typed game unless its count of numbers fits, and says what is wanted. */
  static void require(boolean fits, List<String> numbers, String wanted) {
    if (!fits) {
      throw new UnusableInputException(
          "cannot make one game of " + Words.count(numbers.size(), "number") + "; give " + wanted);
    }
  }
}
