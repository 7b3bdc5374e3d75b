import java.io.*;
import java.util.*;

// Leaves the flush to a shutdown hook.
public class FlushesInShutdownHook {
  public static void main(String[] args) throws Exception {
    PrintWriter out = new PrintWriter(System.out);
    Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      out.println(sum != 0 ? "First" : "Second");
    }
  }
}
