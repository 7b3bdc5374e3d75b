// The OR that detects "all ones" is kept in a short.
import java.io.*;
import java.util.*;

public class AllOnesByShortOr {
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
    short or = 0;
    for (int v : a) or |= v;
    return (or == 1 ? n % 2 == 0 : x != 0) ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
