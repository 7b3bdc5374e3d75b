package grundy.cli.console;

import grundy.engine.judge.GradeResult;
import grundy.problem.Verdict;

/** The exit statuses that scripts rely on. */
public final class ExitStatus {
  public static final int OK = 0;
  public static final int REJECTED = 1;
  public static final int UNUSABLE_INPUT = 2;
  public static final int JUDGE_FAULT = 3;

  private ExitStatus() {}

  public static int of(GradeResult result) {
    return result.accepted() ? OK : result.verdict() == Verdict.JE ? JUDGE_FAULT : REJECTED;
  }
}
