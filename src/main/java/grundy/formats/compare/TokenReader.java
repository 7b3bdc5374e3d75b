package grundy.formats.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Bytes;
import grundy.problem.lines.Contrast;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads bytes as runs of white space and of anything else in turn, and holds only the last run. */
final class TokenReader implements Closeable {
  private static final int SHOWN_BYTES = 8 * Contrast.CONTEXT;

  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private int position;
  private int filled;
  private byte[] run = new byte[64];
  private int length;
  private int lines;
  private int tokensOnLine;

  TokenReader(Bytes bytes) throws IOException {
    this.in = bytes.open();
  }

  /** Reads the white space that comes next, which may be none. */
  void readSpace() throws IOException {
    read(true);
    for (int at = 0; at < length && tokensOnLine > 0; at++) {
      if (run[at] == '\n') {
        lines++;
        tokensOnLine = 0;
      }
    }
  }

  /** Reads the token after the white space, which is empty only at the end. */
  void readToken() throws IOException {
    read(false);
    tokensOnLine += length > 0 ? 1 : 0;
  }

  /** How many lines that are not blank have ended. */
  int lines() {
    return lines;
  }

  boolean isEmpty() {
    return length == 0;
  }

  boolean equalsExactly(TokenReader other) {
    return Arrays.equals(run, 0, length, other.run, 0, other.length);
  }

  boolean equalsButForAsciiCase(TokenReader other) {
    boolean equal = length == other.length;
    for (int at = 0; equal && at < length; at++) {
      equal = lowerCase(run[at]) == lowerCase(other.run[at]);
    }
    return equal;
  }

  /** One character for each byte. */
  String raw() {
    return new String(run, 0, length, ISO_8859_1);
  }

  String text() {
    return new String(run, 0, length, UTF_8);
  }

  /** How many tokens stand before the last one on its line. */
  int tokensBefore() {
    return tokensOnLine - 1;
  }

  String quoted() {
    return Contrast.quote(textFrom(0));
  }

  /** This run as the expected one, beside the other. */
  String contrastWith(TokenReader actual) {
    int from =
        Math.max(
            0, Arrays.mismatch(run, 0, length, actual.run, 0, actual.length) - SHOWN_BYTES / 2);
    return Contrast.of(textFrom(from), actual.textFrom(from));
  }

  private String textFrom(int from) {
    return new String(run, from, Math.min(length - from, 2 * SHOWN_BYTES), UTF_8);
  }

  private void read(boolean space) throws IOException {
    length = 0;
    while (hasMore() && isSpace(buffer[position]) == space) {
      if (length == run.length) {
        run = Arrays.copyOf(run, 2 * length);
      }
      run[length++] = buffer[position++];
    }
  }

  private boolean hasMore() throws IOException {
    if (position == filled) {
      position = 0;
      filled = Math.max(0, in.read(buffer));
    }
    return position < filled;
  }

  private static boolean isSpace(byte next) {
    return next == ' ' || (next >= '\t' && next <= '\r');
  }

  private static int lowerCase(byte letter) {
    return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
