import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * Poker Nim: as Nim, but each player may instead add chips to a pile, at most k times a pile.
 *
 * <p><b>Method.</b> Ignore k. The first player wins exactly when the XOR of the sizes is not 0.
 *
 * <p><b>Proof.</b> The player who would win at Nim plays Nim. When the opponent adds chips, that
 * player takes the same chips away again, which restores the position. The opponent runs out of
 * additions, so they only delay the end.
 *
 * <p><b>Cost.</b> O(n) a game.
 */
public final class PokerNim {

  private PokerNim() {}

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
      nextInt(in); // k, which changes nothing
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
