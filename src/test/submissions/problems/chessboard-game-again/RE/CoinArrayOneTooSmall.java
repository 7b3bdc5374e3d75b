import java.util.Scanner;

// Stores the coins from index 1 in an array of 1000.
public class CoinArrayOneTooSmall {
  static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};
  static final Integer[][] memo = new Integer[16][16];

  static int grundy(int x, int y) {
    if (memo[x][y] != null) return memo[x][y];
    boolean[] seen = new boolean[5];
    for (int[] move : MOVES) {
      int nx = x + move[0];
      int ny = y + move[1];
      if (nx < 1 || ny < 1 || nx > 15 || ny > 15) continue;
      seen[grundy(nx, ny)] = true;
    }
    int mex = 0;
    while (seen[mex]) mex++;
    memo[x][y] = mex;
    return mex;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] values = new int[1000];
    int games = in.nextInt();
    while (games-- > 0) {
      int k = in.nextInt();
      int xor = 0;
      for (int i = 1; i <= k; i++) {
        int x = in.nextInt();
        int y = in.nextInt();
        values[i] = grundy(x, y);
      }
      for (int i = 1; i <= k; i++) xor ^= values[i];
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
