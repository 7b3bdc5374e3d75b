import java.io.*;
import java.util.*;

// Answers through OUTPUT_PATH, and chatters on standard output.
public class DebugBesideOutputPath {
  public static void main(String[] args) throws Exception {
    System.out.println("starting");
    final String fileName = System.getenv("OUTPUT_PATH");
    BufferedWriter out = new BufferedWriter(new FileWriter(fileName));
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      out.write((sum != 0 ? "First" : "Second") + "\n");
    }
    out.close();
  }
}
