// Input: 40
// Answer: 1099511627776
// Says: shifted an `int` by 40
import java.io.*;
import java.util.*;

class PastTheWidth {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    long mask = 1 << in.nextInt();
    System.out.println(mask);
  }
}
