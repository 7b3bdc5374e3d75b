import java.io.*;
import java.util.*;

// Answers, then ends with the status that the JVM uses for a full heap.
public class ExitsWithThree {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
    System.err.println("Terminating due to java.lang.OutOfMemoryError: Java heap space");
    System.exit(3);
  }
}
