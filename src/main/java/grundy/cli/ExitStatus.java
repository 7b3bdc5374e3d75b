package grundy.cli;

import grundy.problem.Verdict;

/** The exit statuses that scripts rely on. */
final class ExitStatus {
  static final int OK = 0;
  static final int REJECTED = 1;
  static final int UNUSABLE_INPUT = 2;
  static final int JUDGE_FAULT = 3;

  private ExitStatus() {}

  static int of(Verdict verdict) {
    return verdict == Verdict.AC ? OK : verdict == Verdict.JE ? JUDGE_FAULT : REJECTED;
  }
}
