import java.io.*;
import java.util.*;

// Is right only if no earlier run interned the same text.
public class InternsAString {
  public static void main(String[] args) throws Exception {
    String made = new StringBuilder("seen").append(42).toString();
    if (made.intern() != made) return;
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
