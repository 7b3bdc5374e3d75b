package grundy.io;

import java.util.concurrent.locks.LockSupport;

/**
 * A signal that stops the judge also ends its runs, through the JVM's hooks or because it was sent
 * to them too. What that does to a run must not be reported.
 */
public final class Shutdown {
  private static final int SIGHUP = 128 + 1;
  private static final int SIGINT = 128 + 2;
  private static final int SIGTERM = 128 + 15;
  private static final long SIGNAL_LAG_MILLIS = 300;

  private Shutdown() {}

  /** Takes back a hook whose work is done. The hook itself may call this. */
  public static void removeHook(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException begun) {
      // The hook runs, and finds nothing left to do.
    }
  }

  /** Never returns once the JVM has begun to shut down. */
  public static void yieldIfBegun() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
    } catch (IllegalStateException begun) {
      while (true) {
        LockSupport.park();
      }
    }
  }

  /**
   * A signal for all the judge's processes, as systemd sends, may end a child before the judge has
   * acted on it. If the child's exit status is such a signal's, this gives the judge time to.
   */
  public static void waitIfSignalled(int childStatus) {
    if (childStatus == SIGHUP || childStatus == SIGINT || childStatus == SIGTERM) {
      try {
        Thread.sleep(SIGNAL_LAG_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
