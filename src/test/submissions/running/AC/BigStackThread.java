import java.io.*;
import java.util.*;

// Does its work in a thread with a big stack, after main has returned.
public class BigStackThread {
  static void solve() {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }

  public static void main(String[] args) throws Exception {
    new Thread(null, BigStackThread::solve, "solver", 1 << 28).start();
  }
}
