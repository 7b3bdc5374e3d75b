import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * Tower Breakers, Revisited!: lower one tower to a smaller divisor of its height.
 *
 * <p><b>Method.</b> Count each height's prime factors, with repeats, and XOR the counts. Player 1
 * wins when the result is not 0.
 *
 * <p><b>Proof.</b> Going to a smaller divisor removes one or more prime factors, and any number of
 * them can be removed. So a tower is a Nim pile whose stones are its prime factors.
 *
 * <p><b>Cost.</b> O(√h) a tower of height h, by trial division.
 */
public final class TowerBreakersRevisited {

  private TowerBreakersRevisited() {}

  /** The number of prime factors, counted with repeats. */
  static int grundy(int height) {
    int factors = 0;
    int rest = height;
    for (int divisor = 2; divisor * divisor <= rest; divisor++) {
      while (rest % divisor == 0) {
        rest /= divisor;
        factors++;
      }
    }
    return rest > 1 ? factors + 1 : factors;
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
