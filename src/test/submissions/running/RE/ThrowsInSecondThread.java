import java.io.*;
import java.util.*;

// Answers and ends with status 0, but one of its threads crashed.
public class ThrowsInSecondThread {
  public static void main(String[] args) throws Exception {
    new Thread(() -> Objects.requireNonNull(null, "no pile")).start();
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
