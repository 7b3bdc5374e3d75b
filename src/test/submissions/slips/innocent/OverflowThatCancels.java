// Input: 2000000000 2000000000
// Answer: 1
// Says: On case
import java.io.*;
import java.util.*;

class OverflowThatCancels {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt();
    int b = in.nextInt();
    System.out.println(a + b - b - a);
  }
}
