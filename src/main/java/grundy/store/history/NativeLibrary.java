package grundy.store.history;

import grundy.io.Reasons;
import grundy.io.WholeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.commons.io.IOUtils;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Points the driver at a cached copy of SQLite's native library. Its own way, unpacking the library
 * on every run, adds 5 to 6% (about 85 ms) to the CPU time of a cold {@code grade}.
 */
final class NativeLibrary {
  private static final String FOLDER_PROPERTY = "org.sqlite.lib.path";

  private NativeLibrary() {}

  /** Does nothing when the library is loaded already. */
  static synchronized void load(Path home) {
    if (System.getProperty(FOLDER_PROPERTY) != null) {
      return;
    }
    // Naming the logger spares a search of the jar for one.
    System.setProperty("slf4j.provider", "org.slf4j.nop.NOPServiceProvider");
    System.setProperty("slf4j.internal.verbosity", "WARN");
    try {
      pointAtCopyIn(home.resolve("cache").toAbsolutePath());
    } catch (IOException unwritable) {
      // The driver then unpacks its own, as it does when the copy cannot be loaded.
    }
    try {
      SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new HistoryException(
          "cannot load SQLite, which keeps the history: "
              + Reasons.of(e)
              + "; set GRUNDY_HOME to a folder that you can write to and run programs from",
          e);
    }
  }

  /** The copy is checked first, because loading a truncated library crashes the JVM. */
  private static void pointAtCopyIn(Path cache) throws IOException {
    String system = System.getProperty("os.name") + "-" + System.getProperty("os.arch");
    String stem = "sqlite-" + SQLiteJDBCLoader.getVersion() + "-" + system.replace(' ', '-');
    Path library = cache.resolve(System.mapLibraryName(stem));
    Path checksum = cache.resolve(stem + ".crc");
    if (!Files.exists(library)
        || !Files.exists(checksum)
        || !Arrays.equals(Files.readAllBytes(checksum), checksumOf(Files.readAllBytes(library)))) {
      byte[] packed =
          IOUtils.resourceToByteArray(
              LibraryLoaderUtil.getNativeLibResourcePath()
                  + "/"
                  + LibraryLoaderUtil.getNativeLibName());
      Files.createDirectories(cache);
      WholeFile.write(library, out -> out.write(packed));
      WholeFile.write(checksum, out -> out.write(checksumOf(packed)));
    }
    System.setProperty(FOLDER_PROPERTY, cache.toString());
    System.setProperty("org.sqlite.lib.name", System.mapLibraryName(stem));
  }

  private static byte[] checksumOf(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return ByteBuffer.allocate(Long.BYTES).putLong(crc.getValue()).array();
  }
}
