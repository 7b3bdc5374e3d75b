import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/**
 * A Chessboard Game: move a coin like a knight towards the corner; whoever cannot move loses.
 *
 * <p><b>Method.</b> A cell wins when some move reaches a cell that loses. Search the moves, and
 * remember each cell's result.
 *
 * <p><b>Proof.</b> If a move hands the opponent a losing cell, make it. If none does, the opponent
 * wins whatever is played, or there is no move at all. Every move lowers x + y, so the search ends.
 *
 * <p><b>Cost.</b> Each of the 225 cells is solved once, for all games together.
 */
public final class AChessboardGame {
  private static final int SIDE = 15;
  private static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};

  private AChessboardGame() {}

  /** Whether the player to move wins; {@code known} holds null for a cell not yet solved. */
  static boolean wins(int x, int y, Boolean[][] known) {
    if (known[x][y] == null) {
      boolean wins = false;
      for (int[] move : MOVES) {
        int toX = x + move[0];
        int toY = y + move[1];
        wins |= onBoard(toX, toY) && !wins(toX, toY, known);
      }
      known[x][y] = wins;
    }
    return known[x][y];
  }

  private static boolean onBoard(int x, int y) {
    return x >= 1 && x <= SIDE && y >= 1 && y <= SIDE;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    Boolean[][] known = new Boolean[SIDE + 1][SIDE + 1];
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      int x = nextInt(in);
      int y = nextInt(in);
      answers.append(wins(x, y, known) ? "First\n" : "Second\n");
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
