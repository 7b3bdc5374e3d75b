// "all ones" is tested as product == 1, and the product wraps.
import java.io.*;
import java.util.*;

public class AllOnesByWrappedProduct {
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
    int x = 0;
    for (int v : a) x ^= v;
    int p = 1;
    for (int v : a) p *= v;
    return (p == 1 ? n % 2 == 0 : x != 0) ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
