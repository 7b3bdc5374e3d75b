// The whole input is read into 5 MiB, but it can reach 6 MB.
import java.io.*;
import java.util.*;

public class InputBufferFiveMiB {
  static final byte[] buf = new byte[5 << 20];
  static int len = -1, pos;

  static int ni() throws IOException {
    if (len < 0) len = System.in.readNBytes(buf, 0, buf.length);
    while (pos < len && buf[pos] < '0') pos++;
    int v = 0;
    while (pos < len && buf[pos] >= '0') v = v * 10 + buf[pos++] - '0';
    return v;
  }

  static final int[][] D = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};
  static int[][] memo = new int[16][16];

  static int g(int x, int y) {
    if (memo[x][y] > 0) return memo[x][y] - 1;
    int seen = 0;
    for (int[] d : D) {
      int a = x + d[0], b = y + d[1];
      if (a >= 1 && b >= 1 && a <= 15 && b <= 15) seen |= 1 << g(a, b);
    }
    memo[x][y] = Integer.numberOfTrailingZeros(~seen) + 1;
    return memo[x][y] - 1;
  }

  static Object play() throws IOException {
    int k = ni(), x = 0;
    while (k-- > 0) x ^= g(ni(), ni());
    return x != 0 ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
