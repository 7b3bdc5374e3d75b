// Input: 2000000000 2000000000
// Answer: YES
// Says: On case
import java.io.*;
import java.util.*;

class ConvertedByTheJdk {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int total = in.nextInt() + in.nextInt();
    System.out.println(Integer.toBinaryString(total).length() == 31 ? "YES" : "NO");
  }
}
