import java.io.*;
import java.util.*;

// Waits until it is the only thread.
public class WaitsForActiveCount {
  static void solve() {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }

  public static void main(String[] args) throws Exception {
    new Thread(WaitsForActiveCount::solve).start();
    while (Thread.activeCount() > 1) Thread.sleep(1);
  }
}
