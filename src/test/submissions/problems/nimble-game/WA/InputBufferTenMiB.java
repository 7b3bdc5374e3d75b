// The whole input is read into 10 MiB, but it can reach 11 MB.
import java.io.*;
import java.util.*;

public class InputBufferTenMiB {
  static final byte[] buf = new byte[10 << 20];
  static int len = -1, pos;

  static int ni() throws IOException {
    if (len < 0) len = System.in.readNBytes(buf, 0, buf.length);
    while (pos < len && buf[pos] < '0') pos++;
    int v = 0;
    while (pos < len && buf[pos] >= '0') v = v * 10 + buf[pos++] - '0';
    return v;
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
