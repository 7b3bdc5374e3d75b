package grundy.problem;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import java.util.List;
import java.util.Optional;

/** Makes valid inputs of one problem. */
public interface InputMaker {
  /** The families of generated inputs. Every family has every size. */
  List<Family> families();

  /**
   * A valid input that depends on nothing but the problem and these arguments. It is generated anew
   * as it is read, so keep the bytes if they are needed twice.
   *
   * @param index which input of the family, from 0
   * @throws UnusableInputException if no family has that name
   */
  Bytes generate(String family, Size size, long seed, int index);

  /** The description that the inputs follow, if that is only a guess. */
  default Optional<String> guess() {
    return Optional.empty();
  }
}
