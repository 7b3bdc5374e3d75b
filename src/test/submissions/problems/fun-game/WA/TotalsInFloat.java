import java.util.Arrays;
import java.util.Comparator;
import java.util.Scanner;

// Adds up in float, which blurs a close finish with large totals.
public class TotalsInFloat {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] a = new int[n];
      for (int i = 0; i < n; i++) a[i] = in.nextInt();
      int[] b = new int[n];
      for (int i = 0; i < n; i++) b[i] = in.nextInt();
      Integer[] order = new Integer[n];
      for (int i = 0; i < n; i++) order[i] = i;
      Arrays.sort(order, Comparator.comparingInt(i -> -(a[i] + b[i])));
      float first = 0;
      float second = 0;
      for (int turn = 0; turn < n; turn++) {
        if (turn % 2 == 0) first += a[order[turn]];
        else second += b[order[turn]];
      }
      System.out.println(first == second ? "Tie" : first > second ? "First" : "Second");
    }
  }
}
