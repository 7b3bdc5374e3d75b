package grundy.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;

/** Finds where files lie, and removes temporary ones. */
public final class FileTree {
  private FileTree() {}

  /** The JVM itself takes no notice of TMPDIR on Linux. */
  public static Path temporaryFolder(Map<String, String> environment) {
    String named = environment.getOrDefault("TMPDIR", "");
    return Path.of(named.isEmpty() ? System.getProperty("java.io.tmpdir") : named);
  }

  /** With links resolved, as far as the path exists. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      Path parent = path.toAbsolutePath().getParent();
      return parent == null ? path : real(parent).resolve(path.getFileName()).normalize();
    }
  }

  /** Deletes what it can of a tree, following no link, whatever permissions a program left. */
  public static void delete(Path path) {
    File file = path.toFile();
    if (!file.delete() && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      file.setReadable(true);
      file.setWritable(true);
      file.setExecutable(true);
      try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
        children.forEach(FileTree::delete);
      } catch (IOException | DirectoryIteratorException gone) {
        return;
      }
      file.delete();
    }
  }
}
