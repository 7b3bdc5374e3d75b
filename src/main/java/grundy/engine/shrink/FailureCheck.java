package grundy.engine.shrink;

import grundy.problem.Game;
import java.util.List;

/** Runs the failing program on an input made of the given games. */
public interface FailureCheck {
  Observation run(List<Game> games) throws InterruptedException;

  /**
   * What one run showed.
   *
   * @param fails it failed in the way that is being kept
   * @param suspects the games that may be to blame, counted from 0
   * @param clearsOthers the games that are not suspects did not fail in that way
   * @param cost in the units of {@link Effort#cost}
   */
  record Observation(boolean fails, List<Integer> suspects, boolean clearsOthers, int cost) {}
}
