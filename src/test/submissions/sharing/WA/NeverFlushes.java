import java.io.*;
import java.util.*;

// What it leaves in the buffer must not reach this run or the next.
public class NeverFlushes {
  static void write(String word) {
    for (char letter : (word + " ").toCharArray()) System.out.write(letter);
  }

  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      write(sum != 0 ? "First" : "Second");
    }
  }
}
