// Input: 2147483647
// Answer: 46340
// Says: 12: `while (root * root <= n) root++`
import java.io.*;
import java.util.*;

class SquareNeverEnds {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int root = 0;
    while (root * root <= n) root++;
    System.out.println(root - 1);
  }
}
