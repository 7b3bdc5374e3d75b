import java.io.*;
import java.util.*;

// Spends its time on a table in a static initializer.
public class BuildsATableOnce {
  static final boolean[] WINS = new boolean[20_000_000];

  static {
    for (int i = 1; i < WINS.length; i++) WINS[i] = true;
  }

  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(WINS[sum] ? "First" : "Second");
    }
  }
}
