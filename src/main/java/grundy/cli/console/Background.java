package grundy.cli.console;

/** Work that only saves time later, done while the compiler is busy. Nothing waits for it. */
public final class Background {
  private Background() {}

  public static void start(Runnable work) {
    Thread thread = new Thread(work, "grundy-background");
    thread.setDaemon(true);
    // The same work is done again when it is needed, and reports its failure then.
    thread.setUncaughtExceptionHandler((failed, cause) -> {});
    thread.start();
  }
}
