package grundy.problem;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import java.util.List;

/**
 * The abilities of a problem whose input is a count and that many games, with a line of output
 * each.
 */
public interface Games {
  /**
   * The words an answer can be, the first player's win first; empty when the answer is a number.
   */
  List<String> outcomes();

  /**
   * Checks the bounds and the exact layout: single spaces, LF, no blank lines.
   *
   * @throws UnusableInputException naming the line and the bound that the input breaks
   */
  void validate(Bytes input);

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

  /** The reference's output for a valid input. */
  Bytes solve(Bytes input);

  Shrinker shrinker();

  /** The families of generated inputs. Every family has every size. */
  List<Family> families();

  /**
   * A valid input that depends on nothing but the problem and these arguments. It is generated anew
   * as it is read, one game at a time, so keep the bytes if they are needed twice.
   *
   * @param index which input of the family, from 0
   * @throws UnusableInputException if no family has that name
   */
  Bytes generate(String family, Size size, long seed, int index);
}
