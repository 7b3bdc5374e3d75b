package grundy.engine.judge;

import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.Submission;
import grundy.problem.Problem;

/**
 * One submission to grade.
 *
 * @param command repeats the grading; it is copied into the result
 */
public record GradeRequest(
    Problem problem, Submission submission, GradeOptions options, String command) {

  public EntryChoice entry() {
    return new EntryChoice(
        options.mainClass(), options.methodName(), problem.method().orElse(null));
  }
}
