package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that can be read any number of times, and need not be in memory. */
@FunctionalInterface
public interface Bytes {
  InputStream open() throws IOException;

  /** All of it as UTF-8, for bytes known to be few. */
  default String text() {
    return new String(all(), UTF_8);
  }

  /** For bytes that are known to fit in memory. */
  default byte[] all() {
    return first(Integer.MAX_VALUE);
  }

  /** At most the first {@code most} bytes, as UTF-8. */
  default String head(int most) {
    return new String(first(most), UTF_8);
  }

  default byte[] first(int most) {
    try (InputStream in = open()) {
      return in.readNBytes(most);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads it all, and keeps none. */
  default long length() {
    try (InputStream in = open()) {
      return in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Skips where it can, so a large file is not read. */
  default boolean isLongerThan(long most) {
    try (InputStream in = open()) {
      in.skipNBytes(most);
      return in.read() >= 0;
    } catch (EOFException shorter) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  default void writeTo(OutputStream out) throws IOException {
    try (InputStream in = open()) {
      in.transferTo(out);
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

  /** A file in the judge's jar, by its path from the top. */
  static Bytes resource(String path) {
    return () -> {
      InputStream in = Bytes.class.getResourceAsStream("/" + path);
      if (in == null) {
        throw new JudgeFaultException(path + " is missing from this build; build Grundy again");
      }
      return in;
    };
  }
}
