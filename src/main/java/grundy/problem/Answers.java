package grundy.problem;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;

/** Where expected output comes from: a problem's own reference, or the user's. */
public interface Answers {
  /**
   * The right output for a valid input.
   *
   * @throws UnusableInputException if the user's reference fails on this input
   */
  Bytes to(Bytes input) throws InterruptedException;
}
