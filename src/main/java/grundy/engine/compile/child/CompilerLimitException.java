package grundy.engine.compile.child;

/** The source is too much for the compiler, and the JVM must end with this status. */
final class CompilerLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  CompilerLimitException(int status) {
    this.status = status;
  }

  int status() {
    return status;
  }
}
