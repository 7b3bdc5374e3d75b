import java.util.Arrays;
import java.util.Scanner;

/** Tries every run. */
public class Brute {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long[] a = new long[in.nextInt()];
    Arrays.setAll(a, i -> in.nextLong());
    long best = a[0];
    for (int from = 0; from < a.length; from++) {
      long sum = 0;
      for (int to = from; to < a.length; to++) {
        sum += a[to];
        best = Math.max(best, sum);
      }
    }
    System.out.println(best);
  }
}
