import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * Tower Breakers, Again!: break a tower of height X into Y > 1 towers of height X / Y.
 *
 * <p><b>Method.</b> A tower's Grundy number is the mex, over its moves, of the XOR of the pieces.
 * That comes to the number of its odd prime factors, with repeats, plus 1 if the height is even.
 * Player 1 wins when the XOR over all towers is not 0.
 *
 * <p><b>Proof.</b> Equal pieces cancel in pairs, so a move is worth 0 when Y is even and one piece
 * when Y is odd. An odd tower with f prime factors can shed any number of them, so it reaches 0 to
 * f - 1 and is worth f. An even tower with f odd factors stays even when Y is odd, so by induction
 * it reaches 1 to f. It also reaches 0, with Y = 2, and is worth f + 1.
 *
 * <p><b>Cost.</b> O(√h) a tower of height h, by trial division.
 */
public final class TowerBreakersAgain {

  private TowerBreakersAgain() {}

  static int grundy(int height) {
    int rest = height;
    while (rest % 2 == 0) {
      rest /= 2;
    }
    int value = height % 2 == 0 ? 1 : 0;
    for (int divisor = 3; divisor * divisor <= rest; divisor += 2) {
      while (rest % divisor == 0) {
        rest /= divisor;
        value++;
      }
    }
    return rest > 1 ? value + 1 : value;
  }

  static boolean firstWins(int[] heights) {
    int nimSum = 0;
    for (int height : heights) {
      nimSum ^= grundy(height);
    }
    return nimSum != 0;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      int[] heights = new int[nextInt(in)];
      for (int i = 0; i < heights.length; i++) {
        heights[i] = nextInt(in);
      }
      answers.append(firstWins(heights) ? "1\n" : "2\n");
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
