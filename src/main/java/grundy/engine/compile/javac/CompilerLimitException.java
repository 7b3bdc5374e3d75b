package grundy.engine.compile.javac;

/** The source is too much for the compiler, and the JVM must end with this status. */
public final class CompilerLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  CompilerLimitException(int status) {
    this.status = status;
  }

  public int status() {
    return status;
  }
}
