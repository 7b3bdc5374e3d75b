package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that can be read any number of times, and need not be in memory. */
@FunctionalInterface
public interface Bytes {
  InputStream open() throws IOException;

  /** All of it as UTF-8, for bytes known to be few. */
  default String text() {
    return head(Integer.MAX_VALUE);
  }

  /** At most the first {@code most} bytes, as UTF-8. */
  default String head(int most) {
    try (InputStream in = open()) {
      return new String(in.readNBytes(most), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Bytes of(byte[] bytes) {
    return () -> new ByteArrayInputStream(bytes);
  }

  static Bytes of(String text) {
    return of(text.getBytes(UTF_8));
  }

  static Bytes of(Path file) {
    return () -> Files.newInputStream(file);
  }
}
