package grundy.cli;

/** The exit statuses that scripts rely on. */
final class ExitStatus {
  static final int OK = 0;
  static final int REJECTED = 1;
  static final int UNUSABLE_INPUT = 2;
  static final int JUDGE_FAULT = 3;

  private ExitStatus() {}
}
