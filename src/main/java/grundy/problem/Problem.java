package grundy.problem;

import java.util.List;
import java.util.Optional;

/**
 * Everything the judge knows about a problem. Implementations are safe to share between threads.
 */
public interface Problem {
  /** The seed of a grading that names none, so that one file always meets the same cases. */
  long DEFAULT_SEED = 1;

  String id();

  String title();

  Limits limits();

  /** The cases in judging order: samples first, then small to large. Listing them loads no data. */
  List<TestCase> cases(long seed);

  Checker checker();

  /** Present when an input is a list of games that the judge can read, write and solve. */
  Optional<Games> games();

  /** Present when a method alone can stand for a whole solution. */
  Optional<MethodForm> method();

  /** Present when the judge can say how one of the problem's {@link #games} is won. */
  default Optional<Explainer> explainer() {
    return Optional.empty();
  }
}
