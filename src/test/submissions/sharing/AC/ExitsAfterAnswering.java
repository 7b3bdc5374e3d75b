import java.io.*;
import java.util.*;

// Would take a shared JVM with it.
public class ExitsAfterAnswering {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
    System.exit(0);
  }
}
