import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/**
 * Nimble Game: carry one coin to any lower square; whoever cannot move loses.
 *
 * <p><b>Method.</b> XOR the numbers of the squares that hold an odd number of coins, counting
 * squares from 0. The first player wins when the result is not 0.
 *
 * <p><b>Proof.</b> A coin on square i can go to any of 0 to i - 1, whatever the other coins do, so
 * it is a Nim pile of i stones. Two coins on one square cancel in the nim-sum, so only the parity
 * of each count matters.
 *
 * <p><b>Cost.</b> O(n) a game.
 */
public final class NimbleGame {

  private NimbleGame() {}

  static boolean firstWins(int[] coins) {
    int nimSum = 0;
    for (int square = 0; square < coins.length; square++) {
      if (coins[square] % 2 == 1) {
        nimSum ^= square;
      }
    }
    return nimSum != 0;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    Numbers in = new Numbers(input);
    StringBuilder answers = new StringBuilder();
    for (int games = in.next(); games > 0; games--) {
      int[] coins = new int[in.next()];
      for (int i = 0; i < coins.length; i++) {
        coins[i] = in.next();
      }
      answers.append(firstWins(coins) ? "First\n" : "Second\n");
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
