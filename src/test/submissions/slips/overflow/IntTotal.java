// Input: 2000000000 2000000000
// Answer: 4000000000
// Says: 11: `total += in.nextInt()` passed 2,147,483,647
import java.io.*;
import java.util.*;

class IntTotal {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int total = 0;
    for (int i = 0; i < 2; i++) { total += in.nextInt(); }
    System.out.println(total);
  }
}
