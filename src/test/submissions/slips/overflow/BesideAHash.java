// Input: 100000 100000
// Answer: 10000000000
// Says: 13: `long area = in.nextInt() * in.nextInt()`
import java.io.*;
import java.util.*;

class BesideAHash {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int h = 7;
    for (int i = 0; i < 200; i++) h = h * 31 + i;
    System.err.println(h);
    long area = in.nextInt() * in.nextInt();
    System.out.println(area);
  }
}
