package grundy.problem;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import java.util.List;

/**
 * The ability of a problem whose input is a count and that many games, with a line of output each.
 */
public interface Games extends InputMaker, InputForm {
  /**
   * The words an answer can be, the first player's win first; empty when the answer is a number.
   */
  List<String> outcomes();

  /** Whether some game could have this answer. */
  default boolean isAnswer(String text) {
    return outcomes().isEmpty() ? text.matches("0|[1-9]\\d{0,17}") : outcomes().contains(text);
  }

  /** Whether it is small enough to play, and the side that cannot win has a real choice in it. */
  boolean offersChoice(Game game);

  /**
   * Reads an input with any spacing, line ending or BOM. The bounds still hold.
   *
   * @throws UnusableInputException naming the line and the bound that the input breaks
   */
  List<Game> read(Bytes input);

  /** One game of a valid input, counting from 0, read without holding the others. */
  Game gameAt(Bytes input, int index);

  /** The valid input that holds just these games. */
  Bytes write(List<Game> games);

  /** The exact layout of an input that {@link #read} takes. */
  default Bytes tidy(Bytes input) {
    return write(read(input));
  }

  /** The reference's output for a valid input. */
  Bytes solve(Bytes input);

  Shrinker shrinker();
}
