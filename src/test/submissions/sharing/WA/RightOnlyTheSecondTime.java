import java.io.*;
import java.util.*;

// Would pass from its second run on, if statics were kept.
public class RightOnlyTheSecondTime {
  static int runs;

  public static void main(String[] args) throws Exception {
    if (runs++ == 0) return;
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
