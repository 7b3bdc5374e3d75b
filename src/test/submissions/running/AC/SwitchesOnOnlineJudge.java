import java.io.*;
import java.util.*;

// Reads a local file unless it runs in a judge.
public class SwitchesOnOnlineJudge {
  public static void main(String[] args) throws Exception {
    boolean judged =
        System.getProperty("ONLINE_JUDGE") != null && System.getenv("ONLINE_JUDGE") != null;
    Scanner in = new Scanner(judged ? System.in : new FileInputStream("in.txt"));
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
