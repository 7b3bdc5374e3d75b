package grundy.io.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Encoding;
import grundy.io.FileTree;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Shutdown;
import grundy.io.archive.Zip.Entry;
import grundy.io.archive.Zip.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.CancellationException;

/**
 * An archive's content in a private temporary folder, which is removed at {@link #close} and when
 * the JVM is interrupted. A link within the archive becomes a copy, and any other is refused. Dot
 * files are kept, since some formats give them a meaning; {@link JunkFiles} says what to pass over.
 */
public final class UnpackedZip implements AutoCloseable {
  private static final int MAX_PART_BYTES = 255;
  private static final int MAX_NAME_LENGTH = 1000;

  private final Path folder;
  private final Thread onShutdown = new Thread(this::remove, "grundy-unzip-cleanup");
  private boolean removed;

  private UnpackedZip(Path folder) {
    this.folder = folder;
  }

  /**
   * Checks the archive, and unpacks it.
   *
   * @param shownName what messages call the archive
   * @param environment the judge's own, for TMPDIR
   * @throws grundy.io.UnusableInputException if the archive is refused
   */
  public static UnpackedZip unpack(
      Path archive,
      String shownName,
      ZipLimits limits,
      Map<String, String> environment,
      Encoding encoding) {
    Path parent = FileTree.temporaryFolder(environment);
    try (Zip zip = Zip.open(archive, shownName, limits, encoding)) {
      Map<String, Entry> content = Links.resolve(zip, limits);
      UnpackedZip unpacked =
          new UnpackedZip(Files.createTempDirectory(parent.toAbsolutePath(), "grundy-zip-"));
      try {
        Runtime.getRuntime().addShutdownHook(unpacked.onShutdown);
        for (Map.Entry<String, Entry> each : content.entrySet()) {
          unpacked.write(zip, each.getKey(), each.getValue());
        }
        return unpacked;
      } catch (IOException | RuntimeException e) {
        unpacked.close();
        throw e;
      }
    } catch (IOException e) {
      throw new JudgeFaultException(
          "cannot unpack "
              + shownName
              + " in "
              + parent
              + ": "
              + Reasons.of(e)
              + "; set TMPDIR to a folder that has room",
          e);
    }
  }

  public Path folder() {
    return folder;
  }

  private void write(Zip zip, String name, Entry entry) throws IOException {
    if (("/" + name + "/").contains("/__MACOSX/")) {
      return;
    }
    try (OutputStream out = create(placeOf(name), entry.kind())) {
      zip.copy(entry, out);
    } catch (InvalidPathException | FileAlreadyExistsException e) {
      throw zip.refusal(
          "holds " + Zip.quoted(name) + ", a name that this file system cannot keep; rename it");
    }
  }

  private Path placeOf(String name) {
    Path place = folder.resolve(name).normalize();
    boolean fits = place.startsWith(folder) && name.length() <= MAX_NAME_LENGTH;
    for (String part : name.split("/", -1)) {
      fits &= part.getBytes(UTF_8).length <= MAX_PART_BYTES;
    }
    if (!fits) {
      throw new InvalidPathException(name, "no place in the folder");
    }
    return place;
  }

  /** Under the lock that {@link #remove} takes, so that no file appears after it. */
  private synchronized OutputStream create(Path place, Kind kind) throws IOException {
    if (removed) {
      throw new CancellationException("the judge is shutting down");
    } else if (kind == Kind.FOLDER) {
      Files.createDirectories(place);
      return OutputStream.nullOutputStream();
    }
    Files.createDirectories(place.getParent());
    return Files.newOutputStream(place, StandardOpenOption.CREATE_NEW);
  }

  private synchronized void remove() {
    removed = true;
    FileTree.delete(folder);
  }

  @Override
  public void close() {
    remove();
    Shutdown.removeHook(onShutdown);
  }
}
