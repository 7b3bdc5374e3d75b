package grundy.games.kit.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/** Text as people save and paste it, turned into ASCII: no BOM, no UTF-16, no exotic spaces. */
final class PlainText extends InputStream {
  private static final char BOM = 0xFEFF;

  private final Reader text;
  private final char[] chunk = new char[1024];

  private PlainText(Reader text) {
    this.text = text;
  }

  static InputStream of(InputStream source) throws IOException {
    PushbackInputStream in = new PushbackInputStream(source, 2);
    byte[] start = in.readNBytes(2);
    in.unread(start);
    int mark = start.length < 2 ? 0 : ((start[0] & 0xFF) << 8) | (start[1] & 0xFF);
    boolean wide = mark == 0xFEFF || mark == 0xFFFE;
    return new PlainText(new InputStreamReader(in, wide ? StandardCharsets.UTF_16 : UTF_8));
  }

  @Override
  public int read() throws IOException {
    int next = text.read();
    return next < 0 ? next : plain((char) next);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = text.read(chunk, 0, Math.min(length, chunk.length));
    for (int i = 0; i < count; i++) {
      into[offset + i] = plain(chunk[i]);
    }
    return count;
  }

  private static byte plain(char letter) {
    if (letter < 0x80) {
      return (byte) letter;
    }
    return (byte) (letter == BOM || Character.isSpaceChar(letter) ? ' ' : '?');
  }
}
