// Input: 65
// Answer: 2080
// Says: 10: `seen |= 1L << i` shifted a `long` by 64
import java.util.*;

class BitsOfALong {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    long seen = 0;
    for (int i = 0; i < n; i++) seen |= 1L << i;
    int total = 0;
    for (int i = 0; i < n + 1; i++) total += (seen >> i & 1) == 1 ? i : 0;
    System.out.println(total);
  }
}
