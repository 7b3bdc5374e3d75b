// Coins on a cell are counted in a byte, and a negative count fails % 2 == 1.
import java.io.*;
import java.util.*;

public class CellCountInByte {
  static final StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

  static int ni() throws IOException {
    in.nextToken();
    return (int) in.nval;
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
    byte[][] c = new byte[16][16];
    while (k-- > 0) c[ni()][ni()]++;
    for (int i = 1; i <= 15; i++) for (int j = 1; j <= 15; j++) if (c[i][j] % 2 == 1) x ^= g(i, j);
    return x != 0 ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
