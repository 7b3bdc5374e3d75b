package grundy.engine.shrink;

import grundy.io.Threads;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Ends work when its time is up, even in the middle of a run. */
public final class TimeBox {
  /** Work that an interrupt ends. */
  public interface Work {
    void run() throws InterruptedException;
  }

  private TimeBox() {}

  /** The work has stopped by the time this returns or throws. */
  public static void run(long millis, Work work) throws InterruptedException {
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              work.run();
              return true;
            });
    Thread thread = Threads.start("shrink", task);
    try {
      task.get(millis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      // What the work has found so far stands.
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException unchecked) {
        throw unchecked;
      } else if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(e);
    } finally {
      Threads.stop(thread);
    }
  }
}
