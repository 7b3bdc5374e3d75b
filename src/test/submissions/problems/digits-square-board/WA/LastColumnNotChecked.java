import java.util.Scanner;

// The all-prime test skips the last column of a piece.
public class LastColumnNotChecked {
  static int[][] board;
  static Integer[][][][] memo;

  static boolean isPrime(int digit) {
    return digit == 2 || digit == 3 || digit == 5 || digit == 7;
  }

  static boolean allPrime(int top, int left, int bottom, int right) {
    for (int r = top; r <= bottom; r++) {
      for (int c = left; c < right; c++) {
        if (!isPrime(board[r][c])) return false;
      }
    }
    return true;
  }

  static int grundy(int top, int left, int bottom, int right) {
    if (memo[top][left][bottom][right] != null) return memo[top][left][bottom][right];
    boolean[] seen = new boolean[64];
    if (!allPrime(top, left, bottom, right)) {
      for (int r = top; r < bottom; r++) {
        seen[grundy(top, left, r, right) ^ grundy(r + 1, left, bottom, right)] = true;
      }
      for (int c = left; c < right; c++) {
        seen[grundy(top, left, bottom, c) ^ grundy(top, c + 1, bottom, right)] = true;
      }
    }
    int mex = 0;
    while (seen[mex]) mex++;
    memo[top][left][bottom][right] = mex;
    return mex;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      board = new int[n][n];
      for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) board[r][c] = in.nextInt();
      }
      memo = new Integer[n][n][n][n];
      System.out.println(grundy(0, 0, n - 1, n - 1) != 0 ? "First" : "Second");
    }
  }
}
