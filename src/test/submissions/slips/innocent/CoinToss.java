// Input: 12345
// Answer: YES
// Says: On case
import java.io.*;
import java.util.*;

class CoinToss {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int seed = in.nextInt() * 1103515245 + 12345;
    System.out.println(seed > 0 ? "YES" : "NO");
  }
}
