package grundy.problem;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import java.util.Optional;

/** Where expected output comes from: a problem's own reference, or the user's. */
public interface Answers {
  /**
   * The right output for a valid input.
   *
   * @throws UnusableInputException if the user's reference fails on this input
   */
  Bytes to(Bytes input) throws InterruptedException;

  /** The input with its answer, or nothing if the user's reference fails on it. */
  default Optional<CaseData> caseOf(Problem problem, Bytes input) throws InterruptedException {
    try {
      return Optional.of(CaseData.usual(problem, input, to(input)));
    } catch (UnusableInputException referenceFailed) {
      return Optional.empty();
    }
  }
}
