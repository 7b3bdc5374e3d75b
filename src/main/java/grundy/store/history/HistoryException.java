package grundy.store.history;

import grundy.io.UnusableInputException;

/** The history cannot be read or written. The message names the file, the cause and the cure. */
public final class HistoryException extends UnusableInputException {
  private static final long serialVersionUID = 1;

  HistoryException(String message) {
    super(message);
  }

  HistoryException(String message, Throwable cause) {
    super(message, cause);
  }
}
