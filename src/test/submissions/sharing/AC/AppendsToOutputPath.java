import java.io.*;
import java.util.*;

// Is right only if OUTPUT_PATH starts empty.
public class AppendsToOutputPath {
  public static void main(String[] args) throws Exception {
    Writer out = new FileWriter(System.getenv("OUTPUT_PATH"), true);
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      out.write((sum != 0 ? "First" : "Second") + "\n");
    }
    out.close();
  }
}
