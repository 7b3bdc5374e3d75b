// Input: 16777216 1
// Answer: 16777217
// Says: a `float` has too few digits
import java.io.*;
import java.util.*;

class FloatTotal {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    float total = in.nextInt();
    total += in.nextInt();
    System.out.println((int) total);
  }
}
