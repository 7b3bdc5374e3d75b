// Input: 3 5
// Answer: 1000000005
// Says: (-2 % 1,000,000,007 is -2); use `Math.floorMod`
import java.io.*;
import java.util.*;

class NegativeResidue {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    System.out.println((in.nextInt() - in.nextInt()) % 1000000007);
  }
}
