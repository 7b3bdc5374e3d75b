package grundy.problem;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;

/** Knows what a valid input of one problem is. */
public interface InputForm {
  /**
   * Checks the bounds and the exact layout: single spaces, LF, no blank lines.
   *
   * @throws UnusableInputException naming the line and the bound that the input breaks
   */
  void validate(Bytes input);

  /**
   * The exact layout of an input with any spacing, line ending or BOM.
   *
   * @throws UnusableInputException naming the line and the bound that the input breaks
   */
  Bytes tidy(Bytes input);
}
