package grundy.engine.compile;

/** The exit statuses by which the compiler's JVM says why it gave up. */
public final class CompilerExit {
  /** Set by the JVM itself, under -XX:+ExitOnOutOfMemoryError. */
  public static final int OUT_OF_MEMORY = 3;

  public static final int OUT_OF_TIME = 80;
  public static final int OUT_OF_STACK = 81;
  public static final int COMPILER_CRASHED = 82;
  public static final int TOO_MUCH_CODE = 83;
  public static final int NO_COMPILER = 84;

  /** Grundy's own fault, described on standard error. */
  public static final int FAULT = 85;

  private CompilerExit() {}
}
