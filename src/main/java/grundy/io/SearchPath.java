package grundy.io;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Looks for a program on PATH. A relative folder is passed over: it may hold a stranger's files.
 */
public final class SearchPath {
  private SearchPath() {}

  public static Optional<Path> find(String name, String path) {
    for (String folder : path.split(File.pathSeparator, -1)) {
      File file = new File(folder, name);
      if (new File(folder).isAbsolute() && file.isFile() && Files.isExecutable(file.toPath())) {
        return Optional.of(file.toPath());
      }
    }
    return Optional.empty();
  }
}
