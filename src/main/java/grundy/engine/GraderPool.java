package grundy.engine;

import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.Grader;
import java.util.List;
import java.util.Optional;

/** The graders that a server or a batch keeps busy: on this machine, or behind a broker. */
public interface GraderPool extends Grader {
  /** How many jobs they can work on at once just now. Further ones wait. */
  int slots();

  /** A line about each machine that grades. */
  List<String> machines();

  /** Why nothing can be graded just now, as a sentence. */
  default Optional<String> obstacle() {
    return Optional.empty();
  }

  /** Absent where no submitted code may run on this machine. */
  default Optional<Engine> local() {
    return Optional.empty();
  }

  /** Starts ahead of time what a grading with these options will need here. */
  default void prepare(GradeOptions options) {
    local().ifPresent(engine -> engine.prepare(options));
  }
}
