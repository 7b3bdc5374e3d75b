import java.io.*;
import java.util.*;

// Reads until the input ends, so it would eat a later run's.
public class ReadsToTheEnd {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    in.nextInt();
    while (in.hasNextInt()) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
