// Input: 70 6
// Answer: NO
// Says: On case
import java.util.*;

class BitSetWithAWrongIndex {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int put = in.nextInt(), asked = in.nextInt();
    long[] words = new long[4];
    words[put >> 7] |= 1L << put;
    System.out.println((words[asked >> 7] >> asked & 1) == 1 ? "YES" : "NO");
  }
}
