package grundy.io;

/** A wrong call or an unusable input. The message is one line that names the cause and the cure. */
public class UnusableInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnusableInputException(String message) {
    super(message);
  }

  public UnusableInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
