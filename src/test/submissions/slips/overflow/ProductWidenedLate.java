// Input: 100000 100000
// Answer: 10000000000
// Says: 10: `long area = in.nextInt() * in.nextInt()` passed
import java.io.*;
import java.util.*;

class ProductWidenedLate {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    long area = in.nextInt() * in.nextInt();
    System.out.printf("%d%n", area);
  }
}
