package grundy.problem;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;

/** Makes a failing input of one problem smaller, and keeps it valid. */
public interface InputShrinker {
  /**
   * The smallest failing input that is found, which is the given one if no smaller one fails.
   *
   * @throws UnusableInputException if the given input is not valid
   */
  Bytes shrink(Bytes failing, Trial trial) throws InterruptedException;

  /** Runs the failing program for the shrinker. */
  @FunctionalInterface
  interface Trial {
    /**
     * Whether the program fails on this input in the way that is being kept. The input is valid,
     * new, and smaller than every one that has failed so far.
     */
    boolean fails(Bytes input) throws InterruptedException;

    /** Whether shrinking must stop now. It is asked before each candidate is made. */
    default boolean isSpent() {
      return false;
    }
  }
}
