// The "no moves left" shortcut sums square * count in an int.
import java.io.*;
import java.util.*;

public class WeightedSumWrapsToZero {
  static final StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

  static int ni() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static int[] arr(int n) throws IOException {
    int[] a = new int[n];
    for (int i = 0; i < n; i++) a[i] = ni();
    return a;
  }

  static Object play() throws IOException {
    int n = ni();
    int[] a = arr(n);
    int moves = 0;
    for (int i = 0; i < n; i++) moves += i * a[i];
    if (moves == 0) return "Second";
    int x = 0;
    for (int i = 0; i < n; i++) if (a[i] % 2 == 1) x ^= i;
    return x != 0 ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
