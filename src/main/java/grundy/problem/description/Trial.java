package grundy.problem.description;

import grundy.io.Bytes;

/** Runs the failing program for the shrinker. */
@FunctionalInterface
public interface Trial {
  /**
   * Whether the program fails on this input in the way that is being kept. The input is valid, new,
   * and smaller than every one that has failed so far.
   */
  boolean fails(Bytes input) throws InterruptedException;

  /** Whether shrinking must stop now. It is asked before each candidate is made. */
  default boolean isSpent() {
    return false;
  }
}
