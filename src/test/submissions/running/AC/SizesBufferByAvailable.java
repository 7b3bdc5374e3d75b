import java.io.*;
import java.util.*;

// Trusts available() to know the whole input.
public class SizesBufferByAvailable {
  public static void main(String[] args) throws Exception {
    byte[] all = new byte[System.in.available()];
    System.in.read(all);
    Scanner in = new Scanner(new String(all));
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
