package grundy.io;

/** Starts and stops the judge's threads, none of which keeps the JVM from ending. */
public final class Threads {
  private Threads() {}

  public static Thread start(String name, Runnable task) {
    Thread thread = unstarted(name, task);
    thread.start();
    return thread;
  }

  public static Thread unstarted(String name, Runnable task) {
    Thread thread = new Thread(task, "grundy-" + name);
    thread.setDaemon(true);
    return thread;
  }

  /** For work that only saves time later. It is done again when needed, and may fail aloud then. */
  public static Thread startAhead(Runnable work) {
    Thread thread = unstarted("ahead", work);
    thread.setUncaughtExceptionHandler((failed, cause) -> {});
    thread.start();
    return thread;
  }

  /** Interrupts the thread and waits for its end, even if the caller is interrupted. */
  public static void stop(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      thread.interrupt();
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
