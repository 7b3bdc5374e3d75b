import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * Tower Breakers: n towers of height m; a move lowers one to a smaller divisor of its height.
 *
 * <p><b>Method.</b> Player 1 wins exactly when n is odd and m is more than 1.
 *
 * <p><b>Proof.</b> Towers of height 1 allow no move. With an even number of towers, player 2 pairs
 * them up and copies each move on the other tower of the pair, and so always has a reply. With an
 * odd number, player 1 lowers one tower to 1 and becomes the one who copies.
 *
 * <p><b>Cost.</b> O(1) a game.
 */
public final class TowerBreakers {

  private TowerBreakers() {}

  static boolean firstWins(int towers, int height) {
    return height > 1 && towers % 2 == 1;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      int towers = nextInt(in);
      int height = nextInt(in);
      answers.append(firstWins(towers, height) ? "1\n" : "2\n");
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
