import java.io.*;
import java.util.*;

// Opens its streams by their names under /dev.
public class DeviceStreams {
  public static void main(String[] args) throws Exception {
    PrintWriter out = new PrintWriter("/dev/stdout");
    Scanner in = new Scanner(new File("/dev/stdin"));
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      out.println(sum != 0 ? "First" : "Second");
    }
    out.close();
  }
}
