import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * Misère Nim: as Nim, but whoever takes the last stone loses.
 *
 * <p><b>Method.</b> If every pile is a single stone, the first player wins when their number is
 * even. Otherwise the answer is that of Nim: the first player wins when the XOR of the sizes is not
 * 0.
 *
 * <p><b>Proof.</b> With single stones only, every move is forced. With exactly one larger pile the
 * XOR is not 0, and the mover wins by cutting that pile to 0 or 1, whichever leaves an odd number
 * of single stones. With two or more larger piles, play Nim: a position with an XOR of 0 still has
 * two larger piles, so it is the player who keeps handing over 0 who first meets a lone one.
 *
 * <p><b>Cost.</b> O(n) a game.
 */
public final class MisereNim {
  private MisereNim() {}

  static boolean firstWins(int[] piles) {
    int nimSum = 0;
    boolean onlySingleStones = true;
    for (int pile : piles) {
      nimSum ^= pile;
      onlySingleStones &= pile == 1;
    }
    return onlySingleStones ? piles.length % 2 == 0 : nimSum != 0;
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
