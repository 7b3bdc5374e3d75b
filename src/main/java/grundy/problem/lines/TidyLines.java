package grundy.problem.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Bytes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads output with everything that does not matter taken out: no blank lines, one space between
 * tokens, and one LF after every line.
 */
public final class TidyLines implements Closeable {
  /** The bytes of a line that {@link #nextLine} keeps; an ellipsis stands for the rest. */
  public static final int LONGEST_LINE = 2_000;

  private static final int NOTHING = -2;

  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private final byte[] kept = new byte[LONGEST_LINE];
  private int position;
  private int filled;
  private int held = NOTHING;
  private boolean insideLine;

  public TidyLines(Bytes bytes) throws IOException {
    this.in = bytes.open();
  }

  /** Up to {@code count} lines, after skipping {@code from}. */
  public static List<String> slice(Bytes bytes, int from, int count) throws IOException {
    try (TidyLines lines = new TidyLines(bytes)) {
      lines.skipLines(from);
      List<String> slice = new ArrayList<>();
      for (String line; slice.size() < count && (line = lines.nextLine()) != null; ) {
        slice.add(line);
      }
      return slice;
    }
  }

  /** At most {@code count} bytes of a line, from the first character at or after a column. */
  public static String partOfLine(Bytes bytes, int line, long column, int count)
      throws IOException {
    try (TidyLines lines = new TidyLines(bytes)) {
      lines.skipLines(line);
      int next = lines.read();
      for (long at = 0; next != '\n' && next >= 0 && (at < column || (next & 0xC0) == 0x80); at++) {
        next = lines.read();
      }
      return lines.restOfLine(next, count);
    }
  }

  /** The next line without its LF, or null at the end. */
  public @Nullable String nextLine() throws IOException {
    int next = read();
    return next < 0 ? null : restOfLine(next, LONGEST_LINE);
  }

  private String restOfLine(int first, int mostBytes) throws IOException {
    int length = 0;
    boolean cut = false;
    for (int next = first; next != '\n' && next >= 0; next = read()) {
      cut = length == mostBytes;
      if (!cut) {
        kept[length++] = (byte) next;
      }
    }
    String text = new String(kept, 0, length, UTF_8);
    return cut ? text + "…" : text;
  }

  /**
   * Call it at the start of a line. It reads raw bytes, since a skipped line need not be tidied.
   */
  void skipLines(int count) throws IOException {
    boolean blank = true;
    for (int skipped = 0, next; skipped < count && (next = readRaw()) >= 0; ) {
      skipped += next == '\n' && !blank ? 1 : 0;
      blank = next == '\n' || (blank && (next == ' ' || next == '\t' || next == '\r'));
    }
  }

  /** The next byte of the tidy form, or -1 at the end. */
  int read() throws IOException {
    if (held != NOTHING) {
      int next = held;
      held = NOTHING;
      return next;
    }
    boolean spaced = false;
    while (true) {
      int next = readRaw();
      if (next == ' ' || next == '\t' || next == '\r') {
        spaced = insideLine;
      } else if (next != '\n' && next >= 0) {
        insideLine = true;
        held = spaced ? next : NOTHING;
        return spaced ? ' ' : next;
      } else if (insideLine) {
        insideLine = false;
        return '\n';
      } else if (next < 0) {
        return -1;
      }
    }
  }

  private int readRaw() throws IOException {
    if (position == filled) {
      position = 0;
      filled = Math.max(0, in.read(buffer));
    }
    return position < filled ? buffer[position++] & 0xff : -1;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
