package grundy.engine.stress;

import grundy.io.Bytes;
import org.jspecify.annotations.Nullable;

/** The inputs of a search, by the number of the run. */
interface Inputs {
  /**
   * One input.
   *
   * @param source where it came from, for a message: "run 7 (all-ones, small)"
   * @param games how many it holds; 0 if it is not made of games
   * @param slot absent for a generator's
   */
  record Drawn(Bytes input, String source, int games, Schedule.@Nullable Slot slot) {}

  Drawn draw(long run) throws InterruptedException;
}
