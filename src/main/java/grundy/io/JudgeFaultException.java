package grundy.io;

/** The judge, a checker or the machine failed. It is never charged to a submission. */
public class JudgeFaultException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public JudgeFaultException(String message) {
    super(message);
  }

  public JudgeFaultException(String message, Throwable cause) {
    super(message, cause);
  }
}
