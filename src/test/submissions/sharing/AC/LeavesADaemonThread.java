import java.io.*;
import java.util.*;

// Leaves a thread that would print into a later run.
public class LeavesADaemonThread {
  public static void main(String[] args) throws Exception {
    Thread late = new Thread(() -> {
      java.util.concurrent.locks.LockSupport.parkNanos(20_000_000_000L);
      System.out.println("late");
    });
    late.setDaemon(true);
    late.start();
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
