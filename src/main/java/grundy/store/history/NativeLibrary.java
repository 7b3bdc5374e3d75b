package grundy.store.history;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import grundy.io.Reasons;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Loads SQLite's native library from a cache. Left to itself, the driver starts a process and
 * unpacks a megabyte on every run, and leaves that in the temporary folder when it is killed.
 */
final class NativeLibrary {
  private static final String FOLDER_PROPERTY = "org.sqlite.lib.path";
  private static final String DRAFT_PREFIX = ".grundy-sqlite-";

  private NativeLibrary() {}

  /** Does nothing when the library is loaded already. */
  static synchronized void load(Path home) {
    if (System.getProperty(FOLDER_PROPERTY) != null) {
      return;
    }
    // Naming the logger spares a search of the jar for one.
    System.setProperty("slf4j.provider", "org.slf4j.nop.NOPServiceProvider");
    System.setProperty("slf4j.internal.verbosity", "WARN");
    Throwable failure;
    try {
      loadCached(home.resolve("cache"));
      return;
    } catch (IOException | UnsatisfiedLinkError e) {
      failure = e;
    }
    // The temporary folder is for a home that cannot hold programs at all.
    for (Path folder : List.of(home, Path.of(System.getProperty("java.io.tmpdir")))) {
      try {
        loadAndDelete(folder);
        return;
      } catch (IOException | UnsatisfiedLinkError e) {
        failure = e;
      }
    }
    throw new HistoryException(
        "cannot load SQLite, which keeps the history: "
            + Reasons.of(failure)
            + "; set GRUNDY_HOME to a folder that you can write to and run programs from",
        failure);
  }

  /** The checksum comes first because loading a truncated library crashes the JVM. */
  private static void loadCached(Path cache) throws IOException {
    String system = System.getProperty("os.name") + "-" + System.getProperty("os.arch");
    String stem = "sqlite-" + SQLiteJDBCLoader.getVersion() + "-" + system.replace(' ', '-');
    Path library = cache.resolve(System.mapLibraryName(stem));
    Path checksum = cache.resolve(stem + ".crc");
    if (!isWhole(library, checksum)) {
      Files.createDirectories(cache);
      byte[] bytes = packed();
      replace(library, bytes);
      replace(checksum, checksumOf(bytes));
    }
    link(library);
  }

  private static boolean isWhole(Path library, Path checksum) {
    try {
      return Arrays.equals(Files.readAllBytes(checksum), checksumOf(Files.readAllBytes(library)));
    } catch (IOException missing) {
      return false;
    }
  }

  private static byte[] checksumOf(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return ByteBuffer.allocate(Long.BYTES).putLong(crc.getValue()).array();
  }

  private static void loadAndDelete(Path folder) throws IOException {
    Path draft = newDraft(folder);
    try {
      Files.write(draft, packed(), StandardOpenOption.WRITE);
      link(draft);
    } finally {
      discard(draft);
    }
  }

  private static void link(Path library) throws IOException {
    Path file = library.toAbsolutePath();
    String folder = String.valueOf(file.getParent());
    System.load(file.toString());
    System.setProperty(FOLDER_PROPERTY, folder);
    System.setProperty("org.sqlite.lib.name", String.valueOf(file.getFileName()));
    // The driver lists this folder and deletes "sqlite-VERSION*" in it, so it gets no real one.
    System.setProperty("org.sqlite.tmpdir", file.toString());
    try {
      SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new IOException(e);
    }
  }

  private static byte[] packed() throws IOException {
    String name =
        LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
    try (InputStream in = SQLiteJDBCLoader.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IOException("the jar has no " + name);
      }
      return in.readAllBytes();
    }
  }

  private static void replace(Path file, byte[] bytes) throws IOException {
    Path draft = newDraft(file.resolveSibling("."));
    try {
      Files.write(draft, bytes, StandardOpenOption.WRITE);
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      discard(draft);
    }
  }

  /** A draft is named for its process, so that one left by a killed process can be removed. */
  private static Path newDraft(Path folder) throws IOException {
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT_PREFIX + "*")) {
      for (Path draft : drafts) {
        String pid = draft.getFileName().toString().substring(DRAFT_PREFIX.length());
        if (pid.matches("\\d{1,18}-.*")
            && ProcessHandle.of(Long.parseLong(pid.substring(0, pid.indexOf('-')))).isEmpty()) {
          discard(draft);
        }
      }
    }
    return Files.createTempFile(folder, DRAFT_PREFIX + ProcessHandle.current().pid() + "-", ".tmp");
  }

  private static void discard(Path draft) {
    try {
      Files.deleteIfExists(draft);
    } catch (IOException e) {
      // It is another user's, or Windows holds it while it is loaded. A later run tries again.
    }
  }
}
