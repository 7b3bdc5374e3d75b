package grundy.engine.stress;

import grundy.engine.judge.Failure;
import grundy.engine.shrink.Effort;
import grundy.engine.stress.Inputs.Drawn;
import grundy.io.UnusableInputException;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Stands in for shrinking where neither the input nor the generator's choices can be shrunk: it
 * draws on after a failure, and tries each input that is shorter.
 *
 * @param run the number of the failure's run
 * @param draws the inputs drawn, from the start of the search
 */
record Shortest(Failure failure, long run, long draws) {
  private static final int MAX_DRAWS = 1_000;

  /**
   * @param from the number of the next run
   * @param notes hears of a helper's failure, which ends the drawing but not the finding
   */
  static Shortest find(
      StressLane lane, Failure first, long from, StressPlan plan, Consumer<String> notes)
      throws InterruptedException {
    long millis = Math.min(plan.millis(), Effort.THOROUGH.millis());
    long deadline = System.nanoTime() + millis * 1_000_000;
    long end = Math.min(plan.runs(), from + MAX_DRAWS);
    Failure shortest = first;
    long least = first.data().input().length();
    long found = from - 1;
    long run = from;
    try {
      for (; run < end && System.nanoTime() - deadline < 0; run++) {
        Drawn drawn = lane.draw(run);
        long length = drawn.input().length();
        Optional<Failure> failure =
            length < least
                ? lane.attempt(drawn.source(), lane.answered(drawn).orElseThrow())
                : Optional.empty();
        if (failure.isPresent() && first.isLike(failure.get().outcome())) {
          shortest = failure.get();
          least = length;
          found = run;
        }
      }
    } catch (UnusableInputException e) {
      notes.accept("The search for a shorter input ended early: " + e.getMessage() + ".");
    }
    return new Shortest(shortest, found, run);
  }
}
