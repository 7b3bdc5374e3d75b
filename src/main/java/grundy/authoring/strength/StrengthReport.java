package grundy.authoring.strength;

import grundy.problem.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the cases did against the mutants and the filed wrong solutions.
 *
 * @param missed these pass the cases, and fail on a valid input
 * @param undecided no input is known that these fail on, so they may be right
 * @param uncaught the undecided ones, where the cases are JUnit tests
 */
public record StrengthReport(
    int caught,
    int missed,
    int undecided,
    List<Miss> misses,
    @Nullable List<Uncaught> uncaught,
    List<String> notes) {

  /** A mutant that passes every JUnit test. */
  public record Uncaught(String file, Change change) {}

  /** A changed line of the reference. */
  public record Change(int line, String before, String after) {}

  /**
   * A wrong program that the cases accept. The input is whole, and a long output is cut.
   *
   * @param change absent for a filed solution
   */
  public record Miss(
      String file,
      @Nullable Change change,
      Verdict verdict,
      String reason,
      String input,
      String expected,
      String actual) {}
}
