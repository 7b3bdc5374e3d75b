// The prime shortcut uses Miller-Rabin with base 2 only, which accepts 2047.
import java.io.*;
import java.util.*;

public class MillerRabinOneBase {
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

  static boolean prime(int h) {
    if (h < 3 || h % 2 == 0) return h == 2;
    int s = Integer.numberOfTrailingZeros(h - 1);
    long r = 1, b = 2;
    for (int e = (h - 1) >> s; e > 0; e >>= 1, b = b * b % h) if (e % 2 == 1) r = r * b % h;
    if (r == 1) return true;
    for (; s > 0; s--, r = r * r % h) if (r == h - 1) return true;
    return false;
  }

  static int g(int h) {
    if (prime(h)) return 1;
    int c = 0;
    for (int p = 2; p * p <= h; p++)
      while (h % p == 0) {
        h /= p;
        c++;
      }
    return h > 1 ? c + 1 : c;
  }

  static Object play() throws IOException {
    int n = ni();
    int[] a = arr(n);
    int x = 0;
    for (int v : a) x ^= g(v);
    return x != 0 ? 1 : 2;
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
