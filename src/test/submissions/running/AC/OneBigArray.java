import java.io.*;
import java.util.*;

// Holds one array of most of a 128 MiB heap.
public class OneBigArray {
  public static void main(String[] args) throws Exception {
    byte[] big = new byte[100 << 20];
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
    big[0]++;
  }
}
