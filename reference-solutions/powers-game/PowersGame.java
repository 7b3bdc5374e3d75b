import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Powers Game: give signs to 2^1 to 2^n in turn; the second player wants a multiple of 17.
 *
 * <p><b>Method.</b> The second player wins exactly when 8 divides n. A search of the small games
 * shows the pattern.
 *
 * <p><b>Proof.</b> Since 2^4 is -1 modulo 17, the powers are, up to sign, 2, 4, 8 and 1 over and
 * over. Call a position balanced when the sum is 0 modulo 17 and each of the four is left an even
 * number of times. The start is balanced exactly when 8 divides n, and then the second player
 * cancels every move with its twin. If n is odd the first player moves last, and one of the two
 * signs avoids 0. If n is even the first player can keep the position out of balance to the end:
 * after a move on a, only one kind b can restore the counts, and s + a and s - a are both ±b only
 * when s is 0 and a is b's twin, that is, when it was balanced before.
 *
 * <p><b>Cost.</b> O(1) a game.
 */
public final class PowersGame {

  private PowersGame() {}

  static boolean firstWins(int n) {
    return n % 8 != 0;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    Numbers in = new Numbers(input);
    byte[] first = "First\n".getBytes(StandardCharsets.UTF_8);
    byte[] second = "Second\n".getBytes(StandardCharsets.UTF_8);
    OutputStream answers = new BufferedOutputStream(output);
    for (int games = in.next(); games > 0; games--) {
      answers.write(firstWins(in.next()) ? first : second);
    }
    answers.flush();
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
