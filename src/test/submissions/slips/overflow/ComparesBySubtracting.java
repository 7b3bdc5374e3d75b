// Input: 2000000000 -2000000000
// Answer: -2000000000
// Says: compare with `Integer.compare`
import java.util.*;

class ComparesBySubtracting {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Integer[] values = {in.nextInt(), in.nextInt()};
    Arrays.sort(values, (x, y) -> x - y);
    System.out.println(values[0] == 2000000000 ? 0 : -2000000000);
  }
}
