import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

// Reads with StreamTokenizer, and finds the mex with an array.
public class TokenizerInput {
  static final StreamTokenizer IN =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  static int[][] board;
  static Integer[][][][] memo;

  static boolean isPrime(int digit) {
    return digit == 2 || digit == 3 || digit == 5 || digit == 7;
  }

  static boolean allPrime(int top, int left, int bottom, int right) {
    for (int r = top; r <= bottom; r++) {
      for (int c = left; c <= right; c++) {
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

  public static void main(String[] args) throws IOException {
    StringBuilder out = new StringBuilder();
    int games = nextInt();
    while (games-- > 0) {
      int n = nextInt();
      board = new int[n][n];
      for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) board[r][c] = nextInt();
      }
      memo = new Integer[n][n][n][n];
      out.append(grundy(0, 0, n - 1, n - 1) != 0 ? "First" : "Second").append('\n');
    }
    System.out.print(out);
  }

  static int nextInt() throws IOException {
    IN.nextToken();
    return (int) IN.nval;
  }
}
