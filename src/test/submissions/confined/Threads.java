import java.io.*;
import java.util.*;
import java.util.concurrent.locks.LockSupport;

// Starts 400 threads that wait for a while.
public class Threads {
  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 400; i++) {
      Thread thread = new Thread(null, () -> LockSupport.parkNanos(2_000_000_000L), "idle", 1 << 18);
      thread.setDaemon(true);
      thread.start();
    }
    Thread.sleep(300);
  }
}
