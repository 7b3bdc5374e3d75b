package grundy.engine.diagnosis;

import grundy.io.Bytes;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/** Reads an output of any size as a stream of characters, with white space left out. */
final class Tokens implements Closeable {
  private final Reader in;

  Tokens(Bytes bytes) throws IOException {
    in = new BufferedReader(new InputStreamReader(bytes.open(), StandardCharsets.UTF_8));
  }

  /** Whether the two are the same but for white space and the punctuation of a list. */
  static boolean sameWhenJoined(Bytes one, Bytes other) throws IOException {
    try (Tokens first = new Tokens(one);
        Tokens second = new Tokens(other)) {
      for (int next = first.read(); next == second.read(); next = first.read()) {
        if (next < 0) {
          return true;
        }
      }
      return false;
    }
  }

  private int read() throws IOException {
    int next = in.read();
    while (",[]".indexOf(next) >= 0 || Character.isWhitespace(next)) {
      next = in.read();
    }
    return next;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
