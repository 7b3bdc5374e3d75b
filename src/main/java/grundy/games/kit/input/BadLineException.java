package grundy.games.kit.input;

import grundy.io.UnusableInputException;

/** A line of an input breaks the problem's format. */
public final class BadLineException extends UnusableInputException {
  private static final long serialVersionUID = 1;

  private final String complaint;

  BadLineException(long line, String complaint) {
    super("line " + line + ": " + complaint);
    this.complaint = complaint;
  }

  /** For numbers that were typed as arguments, and so have no line. */
  public UnusableInputException withoutLine() {
    return new UnusableInputException(complaint, this);
  }
}
