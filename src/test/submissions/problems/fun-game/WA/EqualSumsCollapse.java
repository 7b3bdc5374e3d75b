import java.util.Scanner;
import java.util.TreeMap;

// Keys a map by the sum, so indices with equal sums overwrite each other.
public class EqualSumsCollapse {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] a = new int[n];
      for (int i = 0; i < n; i++) a[i] = in.nextInt();
      int[] b = new int[n];
      for (int i = 0; i < n; i++) b[i] = in.nextInt();
      TreeMap<Integer, Integer> bySum = new TreeMap<>();
      for (int i = 0; i < n; i++) bySum.put(a[i] + b[i], i);
      Integer[] order = bySum.descendingMap().values().toArray(new Integer[0]);
      int first = 0;
      int second = 0;
      for (int turn = 0; turn < order.length; turn++) {
        if (turn % 2 == 0) first += a[order[turn]];
        else second += b[order[turn]];
      }
      System.out.println(first == second ? "Tie" : first > second ? "First" : "Second");
    }
  }
}
