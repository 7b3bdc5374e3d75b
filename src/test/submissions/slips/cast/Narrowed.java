// Input: 5000000000
// Answer: 5000000001
// Says: cut 5,000,000,000 to 705,032,704
import java.io.*;
import java.util.*;

class Narrowed {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int n = (int) in.nextLong();
    System.out.println(n + 1);
  }
}
