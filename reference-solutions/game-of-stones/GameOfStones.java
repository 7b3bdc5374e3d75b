import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * Game of Stones: take 2, 3 or 5 stones from one heap; whoever cannot move loses.
 *
 * <p><b>Method.</b> Work out each heap's Grundy number from the smaller ones: it is the least
 * number (the mex) that no move leads to. The first player wins when it is not 0. The numbers run 0
 * 0 1 1 2 2 3 and then repeat.
 *
 * <p><b>Proof.</b> By the definition of mex, a heap whose number is not 0 has a move to one whose
 * number is 0, and a heap whose number is 0 has none. So a player who once hands over 0 can do so
 * every turn, and always has a move.
 *
 * <p><b>Cost.</b> O(n) a game.
 */
public final class GameOfStones {
  private static final int[] TAKES = {2, 3, 5};

  private GameOfStones() {}

  static int grundy(int stones) {
    int[] grundy = new int[stones + 1];
    for (int heap = 0; heap <= stones; heap++) {
      boolean[] reached = new boolean[TAKES.length + 1];
      for (int take : TAKES) {
        if (take <= heap) {
          reached[grundy[heap - take]] = true;
        }
      }
      while (reached[grundy[heap]]) {
        grundy[heap]++;
      }
    }
    return grundy[stones];
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      answers.append(grundy(nextInt(in)) != 0 ? "First\n" : "Second\n");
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
