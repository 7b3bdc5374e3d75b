// The line reader holds 1024 bytes, but a line can have 1099.
import java.io.*;
import java.util.*;

public class LineBuffer1024 {
  static final InputStream in = new BufferedInputStream(System.in);
  static StringTokenizer tok = new StringTokenizer("");
  static final byte[] line = new byte[1024];

  static int ni() throws IOException {
    if (!tok.hasMoreTokens()) {
      int k = 0;
      for (int c; (c = in.read()) != -1 && c != 10; ) line[k++] = (byte) c;
      tok = new StringTokenizer(new String(line, 0, k));
    }
    return Integer.parseInt(tok.nextToken());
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
