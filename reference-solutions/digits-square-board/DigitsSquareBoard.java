import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * Digits Square Board: cut a piece in two along a grid line, unless it holds only primes.
 *
 * <p><b>Method.</b> Find the Grundy number of every rectangle of the board, small ones first. It is
 * 0 for one that holds only primes, which prefix sums tell at once. Otherwise it is the least
 * number (the mex) that no cut leads to, where a cut is worth the XOR of its two pieces. The first
 * player wins when the whole board's number is not 0.
 *
 * <p><b>Proof.</b> After a cut the two pieces are independent games, so the Sprague-Grundy theorem
 * gives their sum the XOR of their numbers. A rectangle has at most 58 cuts, so no number passes 58
 * and no XOR passes 63: the bits of one long can stand for the set of values reached.
 *
 * <p><b>Cost.</b> O(n⁴) rectangles with O(n) cuts each: about 4 million steps for n = 30.
 */
public final class DigitsSquareBoard {

  private DigitsSquareBoard() {}

  static boolean firstWins(int[][] board) {
    int n = board.length;
    int[][] nonPrimes = countNonPrimes(board);
    // grundy[height][width][top * n + left] belongs to the rectangle of that size and corner.
    byte[][][] grundy = new byte[n + 1][n + 1][n * n];
    for (int height = 1; height <= n; height++) {
      for (int width = 1; width <= n; width++) {
        fill(grundy, height, width, nonPrimes);
      }
    }
    return grundy[n][n][0] != 0;
  }

  /** Solves all rectangles of one size. */
  private static void fill(byte[][][] grundy, int height, int width, int[][] nonPrimes) {
    int n = nonPrimes.length - 1;
    for (int top = 0; top + height <= n; top++) {
      for (int left = 0; left + width <= n; left++) {
        int[] above = nonPrimes[top];
        int[] below = nonPrimes[top + height];
        if (below[left + width] - below[left] - above[left + width] + above[left] > 0) {
          int corner = top * n + left;
          grundy[height][width][corner] = mexOfCuts(grundy, height, width, corner, n);
        }
      }
    }
  }

  private static byte mexOfCuts(byte[][][] grundy, int height, int width, int corner, int n) {
    long reached = 0;
    for (int cut = 1; cut < height; cut++) {
      reached |= 1L << (grundy[cut][width][corner] ^ grundy[height - cut][width][corner + cut * n]);
    }
    for (int cut = 1; cut < width; cut++) {
      reached |= 1L << (grundy[height][cut][corner] ^ grundy[height][width - cut][corner + cut]);
    }
    return (byte) Long.numberOfTrailingZeros(~reached);
  }

  /** Entry [r][c] counts the digits that are not prime in the first r rows and c columns. */
  private static int[][] countNonPrimes(int[][] board) {
    int n = board.length;
    int[][] counts = new int[n + 1][n + 1];
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        int here = isPrime(board[r][c]) ? 0 : 1;
        counts[r + 1][c + 1] = here + counts[r][c + 1] + counts[r + 1][c] - counts[r][c];
      }
    }
    return counts;
  }

  private static boolean isPrime(int digit) {
    return digit == 2 || digit == 3 || digit == 5 || digit == 7;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      int n = nextInt(in);
      int[][] board = new int[n][n];
      for (int[] row : board) {
        for (int i = 0; i < n; i++) {
          row[i] = nextInt(in);
        }
      }
      answers.append(firstWins(board) ? "First\n" : "Second\n");
    }
    output.print(answers);
    output.flush();
  }

  public static void main(String[] args) throws IOException {
    solve(System.in, System.out);
  }

  private static int nextInt(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }
}
