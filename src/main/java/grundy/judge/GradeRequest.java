package grundy.judge;

import grundy.problem.Problem;
import grundy.submission.EntryChoice;
import grundy.submission.Submission;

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
