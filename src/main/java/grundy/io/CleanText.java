package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * A file as it would be had it been saved cleanly: in UTF-8 if it was in UTF-16, without a byte
 * order mark, and with LF after every line. A binary file is left as it is.
 */
public record CleanText(Path file) implements Bytes {
  private static final int SNIFFED_BYTES = 512;

  @Override
  public InputStream open() throws IOException {
    InputStream in = new BufferedInputStream(Files.newInputStream(file), SNIFFED_BYTES);
    try {
      return cleaned(in);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  private static InputStream cleaned(InputStream in) throws IOException {
    in.mark(SNIFFED_BYTES);
    byte[] start = in.readNBytes(SNIFFED_BYTES);
    in.reset();
    if (startsWith(start, 0xFF, 0xFE) || startsWith(start, 0xFE, 0xFF)) {
      return new LineFeeds(
          ReaderInputStream.builder()
              .setReader(new InputStreamReader(in, UTF_16))
              .setCharset(UTF_8)
              .get());
    }
    for (byte each : start) {
      if (each == 0) {
        return in;
      }
    }
    in.skipNBytes(startsWith(start, 0xEF, 0xBB, 0xBF) ? 3 : 0);
    return new LineFeeds(in);
  }

  private static boolean startsWith(byte[] bytes, int... mark) {
    for (int at = 0; at < mark.length; at++) {
      if (at == bytes.length || (bytes[at] & 0xff) != mark[at]) {
        return false;
      }
    }
    return true;
  }

  /** Turns CRLF and a lone CR into LF, and ends the last line. */
  private static final class LineFeeds extends InputStream {
    private final InputStream in;
    private byte previous = '\n';

    LineFeeds(InputStream in) {
      this.in = in;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      Objects.checkFromIndexSize(offset, length, into.length);
      int kept = 0;
      while (kept == 0 && length > 0) {
        int count = in.read(into, offset, length);
        if (count < 0) {
          return endLastLine(into, offset);
        }
        for (int at = offset; at < offset + count; at++) {
          byte next = into[at];
          if (next != '\n' || previous != '\r') {
            into[offset + kept++] = next == '\r' ? (byte) '\n' : next;
          }
          previous = next;
        }
      }
      return kept;
    }

    private int endLastLine(byte[] into, int offset) {
      if (previous == '\n' || previous == '\r') {
        return -1;
      }
      previous = '\n';
      into[offset] = '\n';
      return 1;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
