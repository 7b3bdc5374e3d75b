package grundy.problem;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;

/** Knows what a valid input of one problem is. */
public interface InputForm {
  /**
   * Checks the layout and the bounds.
   *
   * @throws UnusableInputException naming the line and the bound that the input breaks
   */
  void validate(Bytes input);
}
