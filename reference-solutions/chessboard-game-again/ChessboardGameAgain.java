import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/**
 * Chessboard Game, Again!: move one of k coins like a knight towards the corner.
 *
 * <p><b>Method.</b> A cell's Grundy number is the least number (the mex) that none of its moves
 * leads to. Every move lowers x + y, so fill the table one diagonal at a time. The first player
 * wins when the XOR over all coins is not 0.
 *
 * <p><b>Proof.</b> Coins never block each other, so the game is a sum of one-coin games. By the
 * Sprague-Grundy theorem each plays like a Nim pile as large as its Grundy number.
 *
 * <p><b>Cost.</b> 225 cells once, then O(k) a game.
 */
public final class ChessboardGameAgain {
  private static final int SIDE = 15;
  private static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};

  private ChessboardGameAgain() {}

  static int[][] grundyTable() {
    int[][] grundy = new int[SIDE + 1][SIDE + 1];
    for (int diagonal = 2; diagonal <= 2 * SIDE; diagonal++) {
      for (int x = 1; x <= SIDE; x++) {
        int y = diagonal - x;
        if (onBoard(x, y)) {
          grundy[x][y] = mexOfMoves(x, y, grundy);
        }
      }
    }
    return grundy;
  }

  private static int mexOfMoves(int x, int y, int[][] grundy) {
    boolean[] reached = new boolean[MOVES.length + 1];
    for (int[] move : MOVES) {
      int toX = x + move[0];
      int toY = y + move[1];
      if (onBoard(toX, toY)) {
        reached[grundy[toX][toY]] = true;
      }
    }
    int mex = 0;
    while (reached[mex]) {
      mex++;
    }
    return mex;
  }

  private static boolean onBoard(int x, int y) {
    return x >= 1 && x <= SIDE && y >= 1 && y <= SIDE;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    Numbers in = new Numbers(input);
    int[][] grundy = grundyTable();
    StringBuilder answers = new StringBuilder();
    for (int games = in.next(); games > 0; games--) {
      int nimSum = 0;
      for (int coins = in.next(); coins > 0; coins--) {
        int x = in.next();
        int y = in.next();
        nimSum ^= grundy[x][y];
      }
      answers.append(nimSum != 0 ? "First\n" : "Second\n");
    }
    output.print(answers);
    output.flush();
  }

  public static void main(String[] args) throws IOException {
    solve(System.in, System.out);
  }

  /** Reads whole numbers straight from bytes, since the input can hold a million of them. */
  private static final class Numbers {
    private final InputStream input;
    private final byte[] buffer = new byte[8192];
    private int at;
    private int filled;

    Numbers(InputStream input) {
      this.input = input;
    }

    int next() throws IOException {
      int letter = nextByte();
      while (letter != -1 && letter < '0') {
        letter = nextByte();
      }
      int value = 0;
      for (; letter >= '0'; letter = nextByte()) {
        value = value * 10 + letter - '0';
      }
      return value;
    }

    private int nextByte() throws IOException {
      if (at == filled) {
        filled = input.readNBytes(buffer, 0, buffer.length);
        at = 0;
      }
      return at < filled ? buffer[at++] : -1;
    }
  }
}
