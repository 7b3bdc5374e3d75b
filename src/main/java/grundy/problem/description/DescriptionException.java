package grundy.problem.description;

import grundy.io.UnusableInputException;
import grundy.io.Visible;

/** A mistake in a description. Its line and column count from 1, in the description's own text. */
public final class DescriptionException extends UnusableInputException {
  private static final long serialVersionUID = 1;

  private final int line;
  private final int column;
  private final String reason;

  DescriptionException(int line, int column, String reason) {
    super("line " + line + ", column " + column + ": " + Visible.line(reason));
    this.line = line;
    this.column = column;
    this.reason = Visible.line(reason);
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  /** What is wrong and its cure, without the place. */
  public String reason() {
    return reason;
  }
}
