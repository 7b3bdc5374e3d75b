// Input: 40
// Answer: 1099511627776
// Says: does not fit `int`
import java.io.*;
import java.util.*;

class PowerOfTwo {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    System.out.println((int) Math.pow(2, in.nextInt()));
  }
}
