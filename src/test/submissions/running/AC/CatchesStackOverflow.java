import java.io.*;
import java.util.*;

// Recovers from an overflow in a thread with a small stack.
public class CatchesStackOverflow {
  static void dive() {
    dive();
  }

  static void solve() {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }

  public static void main(String[] args) throws Exception {
    Thread diver = new Thread(null, () -> {
      try {
        dive();
      } catch (StackOverflowError expected) {
        solve();
      }
    }, "diver", 1 << 18);
    diver.start();
  }
}
