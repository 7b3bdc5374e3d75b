import java.io.*;
import java.util.*;

// Would leave the next run with the wrong streams.
public class ReplacesItsStreams {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(System.err);
  }
}
