package grundy.engine.judge;

import grundy.engine.compile.Submission;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.CaseSetup;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One submission to grade. It holds plain data alone, so it survives a trip through JSON.
 *
 * @param problem the problem's {@link Problem#key}
 * @param command repeats the grading; it is copied into the result
 * @param input stands in for the problem's cases
 */
public record Job(
    String problem,
    Submission submission,
    GradeOptions options,
    String command,
    @Nullable Input input) {

  /** An input of the user's own. Without an answer, any output of a run that ends well passes. */
  @SuppressWarnings("ArrayRecordComponent") // An input need not be text, and jobs are not compared.
  public record Input(byte[] bytes, byte @Nullable [] answer, List<String> flags) {
    public static Input of(CaseData data) {
      return new Input(data.input().all(), data.answer().all(), data.flags());
    }

    /** The input as a program gets it, however it was typed: games in their exact layout. */
    public static Bytes tidy(Problem problem, Bytes typed, Encoding encoding) {
      return problem
          .games()
          .map(games -> games.tidy(typed))
          .orElseGet(() -> problem.asInput(typed, encoding));
    }

    /**
     * A tidy input with the answer of the user's reference, or else the problem's, if there is one.
     */
    public static Input answered(Problem problem, Bytes input, Optional<Answers> reference)
        throws InterruptedException {
      Optional<Answers> answers = reference.or(problem::answers);
      // Such a problem's validator judges a run without an answer.
      byte[] none = problem.rules().isInteractiveOrMultiPass() ? new byte[0] : null;
      byte[] answer = none;
      try {
        answer = answers.isPresent() ? answers.get().to(input).all() : none;
      } catch (UnusableInputException referenceFailed) {
        // No reference need take an input that is not valid, and the solution still runs on it.
        if (problem.violation(input).isEmpty()) {
          throw referenceFailed;
        }
      }
      return new Input(input.all(), answer, problem.rules().usualFlags());
    }

    /** It counts as a sample, so that its output is kept even when it passes. */
    TestCase asCase(CaseSetup setup) {
      return new TestCase(
          INPUT_CASE,
          TestCase.SAMPLE,
          () ->
              new CaseData(
                  Bytes.of(bytes),
                  Bytes.of(answer == null ? new byte[0] : answer),
                  flags,
                  setup,
                  null));
    }
  }

  /** The name of the one case of a job that has an {@link Input}. */
  public static final String INPUT_CASE = "input";

  public static Job of(
      Problem problem, Submission submission, GradeOptions options, String command) {
    return new Job(problem.key(), submission, options, command, null);
  }

  public Job on(Input only) {
    return new Job(problem, submission, options, command, only);
  }
}
