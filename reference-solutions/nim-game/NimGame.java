import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * Nim Game: take any number of stones from one pile; whoever cannot move loses.
 *
 * <p><b>Method.</b> The first player wins exactly when the XOR of the sizes, the nim-sum, is not 0.
 *
 * <p><b>Proof.</b> A move changes one size, so from a nim-sum of 0 every move leaves one that is
 * not 0. From a nim-sum s that is not 0, pick a pile p that has the highest bit of s. Then p XOR s
 * is less than p, and cutting the pile down to that leaves a nim-sum of 0. So a player who once
 * hands over 0 can do so every turn, down to the empty table.
 *
 * <p><b>Cost.</b> O(n) a game.
 */
public final class NimGame {
  private NimGame() {}

  static boolean firstWins(int[] piles) {
    int nimSum = 0;
    for (int pile : piles) {
      nimSum ^= pile;
    }
    return nimSum != 0;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      int[] piles = new int[nextInt(in)];
      for (int i = 0; i < piles.length; i++) {
        piles[i] = nextInt(in);
      }
      answers.append(firstWins(piles) ? "First\n" : "Second\n");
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
