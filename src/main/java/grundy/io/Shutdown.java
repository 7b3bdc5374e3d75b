package grundy.io;

import java.util.concurrent.locks.LockSupport;

/** After Ctrl-C the JVM's hooks kill the runs, and what that does to them must not be reported. */
public final class Shutdown {
  private Shutdown() {}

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
}
