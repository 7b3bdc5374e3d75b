package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Encoding.Choice;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file as it would be had it been saved cleanly: in UTF-8, without a byte order mark, and with LF
 * after every line. A binary file is left as it is.
 */
public final class CleanText implements Bytes {
  private static final byte[] MARK = "\uFEFF".getBytes(UTF_8);

  private final Bytes raw;
  private final String name;
  private final Encoding encoding;
  private final Supplier<Charset> guess;
  private final boolean endsLastLine;

  /** Kept, since choosing reads the whole file. */
  private @Nullable Choice choice;

  private boolean binary;

  public CleanText(Path file, Encoding encoding) {
    this(file, encoding, () -> encoding.guess(List.of(Bytes.of(file))));
  }

  /** {@code guess} gives the charset if neither the file nor the user does. */
  public CleanText(Path file, Encoding encoding, Supplier<Charset> guess) {
    this(Bytes.of(file), String.valueOf(file.getFileName()), encoding, guess, true);
  }

  /** For text that is in no file. */
  public CleanText(Bytes raw, Encoding encoding) {
    this(raw, "the text", encoding, () -> encoding.guess(List.of(raw)), true);
  }

  private CleanText(
      Bytes raw, String name, Encoding encoding, Supplier<Charset> guess, boolean endsLastLine) {
    this.raw = raw;
    this.name = name;
    this.encoding = encoding;
    this.guess = guess;
    this.endsLastLine = endsLastLine;
  }

  /** The same file as {@code --encoding} would have it read. */
  public CleanText readAs(Encoding other) {
    return new CleanText(raw, name, other, guess, endsLastLine);
  }

  /** The same text, but a last line without a line end is left without one. */
  public CleanText keepingEnd() {
    return new CleanText(raw, name, encoding, guess, false);
  }

  /** A clause that says how the file was read, if neither it nor the user gave its encoding. */
  public Optional<String> doubt() {
    Optional<String> doubt = choice().doubt(name);
    return binary ? Optional.of(name + " holds zero bytes and was read as binary data") : doubt;
  }

  @Override
  public InputStream open() throws IOException {
    Charset charset = choice().charset();
    InputStream in = raw.open();
    if (binary) {
      return in;
    }
    InputStream text = new BufferedInputStream(charset.equals(UTF_8) ? in : asUtf8(in, charset));
    try {
      text.mark(MARK.length);
      if (!Arrays.equals(text.readNBytes(MARK.length), MARK)) {
        text.reset();
      }
      return new LineFeeds(text, endsLastLine);
    } catch (IOException e) {
      text.close();
      throw e;
    }
  }

  private synchronized Choice choice() {
    if (choice == null) {
      Optional<Charset> known = encoding.known(raw);
      // A detector takes some binary data for UTF-16, and converting it would spoil the case.
      binary = known.isEmpty() && Encoding.hasZero(raw);
      choice = new Choice(binary ? UTF_8 : known.orElseGet(guess), known.isEmpty());
    }
    return choice;
  }

  private static InputStream asUtf8(InputStream in, Charset charset) throws IOException {
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, charset))
        .setCharset(UTF_8)
        .get();
  }

  /** Turns CRLF and a lone CR into LF. */
  private static final class LineFeeds extends InputStream {
    private final InputStream in;
    private final boolean endsLastLine;
    private byte previous = '\n';

    LineFeeds(InputStream in, boolean endsLastLine) {
      this.in = in;
      this.endsLastLine = endsLastLine;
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
      if (!endsLastLine || previous == '\n' || previous == '\r') {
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
