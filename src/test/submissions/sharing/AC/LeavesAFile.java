import java.io.*;
import java.util.*;

// Is right only if its folder is empty.
public class LeavesAFile {
  public static void main(String[] args) throws Exception {
    if (!new File("seen").createNewFile()) return;
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
