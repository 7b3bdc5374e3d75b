package grundy.games.kit.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * Reads bounded numbers in constant memory. A strict reader also demands the exact layout; a
 * lenient one takes any spacing. Every complaint is an {@link UnusableInputException} that names
 * the line.
 */
public final class InputReader {
  private static final int END = -1;
  private static final int LONGEST_TOKEN = 40;

  private final InputStream source;
  private final boolean strict;

  private final byte[] buffer = new byte[4096];
  private final byte[] token = new byte[LONGEST_TOKEN];
  private int at;
  private int filled;
  private int line = 1;
  private boolean atLineStart = true;

  public InputReader(InputStream source, boolean strict) {
    this.source = source;
    this.strict = strict;
  }

  /** An input as people save and paste it, in ASCII: any other space is a plain one. */
  public static Bytes toAscii(Bytes input) {
    return () -> {
      try (InputStream in = input.open()) {
        byte[] saved = in.readAllBytes();
        String text = new String(saved, Encoding.DETECT.choose(saved, Encoding.WESTERN).charset());
        return new ByteArrayInputStream(text.replaceAll("[\\uFEFF\\p{Z}]", " ").getBytes(US_ASCII));
      }
    };
  }

  public int nextInt(Bound bound) {
    return Math.toIntExact(nextLong(bound));
  }

  long nextLong(Bound bound) {
    moveToNumber(bound);
    int length = 0;
    long value = 0;
    boolean digits = true;
    for (int next = peek(); next != END && !isSpace(next); next = peek()) {
      if (length == LONGEST_TOKEN) {
        throw complaint("expected " + bound.name() + ", but found \"" + text(length) + "…\"");
      }
      token[length++] = buffer[at++];
      digits &= next >= '0' && next <= '9';
      value = value > (Long.MAX_VALUE - 9) / 10 ? Long.MAX_VALUE : value * 10 + next - '0';
    }
    if (!digits && !text(length).matches("-0*[1-9][0-9]*")) {
      throw complaint(bound.name() + " must be a whole number, but is \"" + text(length) + '"');
    } else if (!digits || !bound.contains(value)) {
      throw complaint(bound.name() + " is " + text(length) + ", which breaks " + bound.text());
    } else if (strict && length > 1 && token[0] == '0') {
      throw complaint(bound.name() + " is " + text(length) + "; drop the leading zero");
    }
    atLineStart = false;
    return value;
  }

  int line() {
    return line;
  }

  void endLine() {
    if (strict) {
      if (peek() != '\n') {
        throw unexpected("the end of the line (LF)");
      }
      at++;
      line++;
      atLineStart = true;
    }
  }

  /** Checks that nothing follows the last game. */
  public void endInput(int games) {
    if (!strict) {
      skipSpaces();
    }
    if (peek() != END) {
      throw unexpected("the input to end after " + Words.count(games, "game"));
    }
  }

  private UnusableInputException complaint(String what) {
    return new BadLineException(line, what);
  }

  private void moveToNumber(Bound bound) {
    if (!strict) {
      skipSpaces();
    } else if (!atLineStart) {
      if (peek() != ' ') {
        throw unexpected("a space and then " + bound.name());
      }
      at++;
    }
    if (peek() == END || isSpace(peek())) {
      throw unexpected(bound.name() + " (" + bound.text() + ")");
    }
  }

  private void skipSpaces() {
    int previous = END;
    for (int next = peek(); isSpace(next); next = peek()) {
      if (next == '\r' || (next == '\n' && previous != '\r')) {
        line++;
      }
      previous = next;
      at++;
    }
  }

  private UnusableInputException unexpected(String expected) {
    String found =
        switch (peek()) {
          case END -> "the end of the input";
          case '\n' -> atLineStart ? "a blank line" : "the end of the line";
          case '\r' -> "a carriage return";
          case '\t' -> "a tab";
          case ' ' -> "a space";
          default -> "more text";
        };
    return complaint("expected " + expected + ", but found " + found);
  }

  private String text(int length) {
    return new String(token, 0, length, UTF_8);
  }

  private static boolean isSpace(int next) {
    return next == ' ' || (next >= '\t' && next <= '\r');
  }

  private int peek() {
    if (at == filled) {
      try {
        filled = source.readNBytes(buffer, 0, buffer.length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      at = 0;
    }
    return at < filled ? buffer[at] & 0xFF : END;
  }
}
