import java.util.Scanner;

// Keeps the reachable Grundy numbers in the bits of an int, though they go past 31.
public class MexInThirtyTwoBits {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int n = in.nextInt();
      boolean[][][][] cuttable = new boolean[n + 1][n + 1][n][n];
      byte[][][][] value = new byte[n + 1][n + 1][n][n];
      for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cuttable[1][1][r][c] = "2357".indexOf(in.next()) < 0;
      }
      for (int h = 1; h <= n; h++) {
        for (int w = h == 1 ? 2 : 1; w <= n; w++) {
          for (int r = 0; r + h <= n; r++) {
            for (int c = 0; c + w <= n; c++) {
              cuttable[h][w][r][c] =
                  h > 1
                      ? cuttable[1][w][r][c] || cuttable[h - 1][w][r + 1][c]
                      : cuttable[1][1][r][c] || cuttable[1][w - 1][r][c + 1];
              if (!cuttable[h][w][r][c]) continue;
              int seen = 0;
              for (int k = 1; k < h; k++) seen |= 1 << (value[k][w][r][c] ^ value[h - k][w][r + k][c]);
              for (int k = 1; k < w; k++) seen |= 1 << (value[h][k][r][c] ^ value[h][w - k][r][c + k]);
              value[h][w][r][c] = (byte) Integer.numberOfTrailingZeros(~seen);
            }
          }
        }
      }
      System.out.println(value[n][n][0][0] != 0 ? "First" : "Second");
    }
  }
}
