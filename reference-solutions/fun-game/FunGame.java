import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.util.Arrays;

/**
 * Fun Game: claim indices in turn; the first player scores A[i] for one, the second B[i].
 *
 * <p><b>Method.</b> Each player claims the free index with the largest A[i] + B[i].
 *
 * <p><b>Proof.</b> Imagine that the second player starts out owning every B[i]. An index that the
 * first player claims then moves the lead by A[i] + B[i], and one that the second claims moves it
 * by nothing. So the players are simply sharing out the sums, and taking the largest one left is
 * best: swapping it for a smaller one can gain nothing later that it has not lost now.
 *
 * <p><b>Cost.</b> O(n log n) a game.
 */
public final class FunGame {

  private FunGame() {}

  /** The first player's total minus the second's. */
  static int lead(int[] a, int[] b) {
    int lead = 0;
    int[] sums = new int[a.length];
    for (int i = 0; i < sums.length; i++) {
      sums[i] = a[i] + b[i];
      lead -= b[i];
    }
    Arrays.sort(sums);
    for (int i = sums.length - 1; i >= 0; i -= 2) {
      lead += sums[i];
    }
    return lead;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      int[] a = new int[nextInt(in)];
      for (int i = 0; i < a.length; i++) {
        a[i] = nextInt(in);
      }
      int[] b = new int[a.length];
      for (int i = 0; i < b.length; i++) {
        b[i] = nextInt(in);
      }
      int lead = lead(a, b);
      answers.append(lead > 0 ? "First\n" : lead < 0 ? "Second\n" : "Tie\n");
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
