// Input: 100000 200000
// Answer: 50000000000
// Says: 12: `long first = a * a`
import java.io.*;
import java.util.*;

class TwoProducts {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt();
    int b = in.nextInt();
    long first = a * a;
    long second = b * b;
    System.out.println(first + second);
  }
}
