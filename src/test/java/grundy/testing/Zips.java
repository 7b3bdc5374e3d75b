package grundy.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Makes an archive, with whatever names it is given. A name that ends in a slash is a folder. */
public final class Zips {
  private final SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
  private final ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes);

  /** Writes names in this encoding, and does not say which it is. */
  public Zips namesIn(Charset charset) {
    out.setEncoding(charset.name());
    out.setUseLanguageEncodingFlag(false);
    return this;
  }

  public Zips with(String name, String text) {
    return with(name, text.getBytes(UTF_8));
  }

  public Zips with(String name, byte[] content) {
    return add(name, UnixStat.FILE_FLAG, content);
  }

  public Zips link(String name, String target) {
    return add(name, UnixStat.LINK_FLAG, target.getBytes(UTF_8));
  }

  private Zips add(String name, int kind, byte[] content) {
    ZipArchiveEntry entry =
        new ZipArchiveEntry(name) {
          @Override
          public String getName() {
            // The library would turn backslashes into slashes.
            return name;
          }
        };
    entry.setUnixMode(kind | 0644);
    try {
      out.putArchiveEntry(entry);
      out.write(content);
      out.closeArchiveEntry();
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public byte[] bytes() throws IOException {
    out.finish();
    return Arrays.copyOf(bytes.array(), (int) bytes.size());
  }

  public Path write(Path file) throws IOException {
    return Files.write(file, bytes());
  }
}
