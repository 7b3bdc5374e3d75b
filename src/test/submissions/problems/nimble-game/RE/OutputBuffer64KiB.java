// The 64 KiB output buffer overflows when most of 10^4 answers are Second.
import java.io.*;
import java.util.*;

public class OutputBuffer64KiB {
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
    for (int i = 0; i < n; i++) if (a[i] % 2 == 1) x ^= i;
    return x != 0 ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni(), p = 0;
    byte[] out = new byte[1 << 16];
    while (t-- > 0) for (char c : (play() + "\n").toCharArray()) out[p++] = (byte) c;
    System.out.write(out, 0, p);
    System.out.flush();
  }
}
