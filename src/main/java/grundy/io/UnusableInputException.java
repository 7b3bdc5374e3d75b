package grundy.io;

import java.util.List;

/** A wrong call or an unusable input. The message is one line that names the cause and the cure. */
public class UnusableInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Lines to show below the message, such as a file to start from. */
  public List<String> example() {
    return List.of();
  }

  public UnusableInputException(String message) {
    super(message);
  }

  public UnusableInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
