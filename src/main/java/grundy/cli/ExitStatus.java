package grundy.cli;

import grundy.engine.judge.GradeResult;
import grundy.problem.Verdict;

/** The exit statuses that scripts rely on. */
final class ExitStatus {
  static final int OK = 0;
  static final int REJECTED = 1;
  static final int UNUSABLE_INPUT = 2;
  static final int JUDGE_FAULT = 3;

  private ExitStatus() {}

  static int of(GradeResult result) {
    return result.accepted() ? OK : result.verdict() == Verdict.JE ? JUDGE_FAULT : REJECTED;
  }
}
