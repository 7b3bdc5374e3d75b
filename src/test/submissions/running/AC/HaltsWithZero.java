import java.io.*;
import java.util.*;

// Ends without running shutdown hooks.
public class HaltsWithZero {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
    Runtime.getRuntime().halt(0);
  }
}
