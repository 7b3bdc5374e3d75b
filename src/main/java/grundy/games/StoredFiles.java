package grundy.games;

import static java.util.stream.Collectors.toMap;

import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The files under testcases/ in the judge's jar or its folder of classes. */
final class StoredFiles {
  static final String FOLDER = "testcases/";

  /** By path. They are listed once, since that walks the whole jar. */
  private static final Map<String, Long> SIZES = list();

  private StoredFiles() {}

  /** The names and sizes of the files directly in a folder, whose path ends in a slash. */
  static Map<String, Long> sizesIn(String folder) {
    return SIZES.entrySet().stream()
        .filter(
            file ->
                file.getKey().startsWith(folder) && file.getKey().indexOf('/', folder.length()) < 0)
        .collect(toMap(file -> file.getKey().substring(folder.length()), Map.Entry::getValue));
  }

  private static Map<String, Long> list() {
    try {
      Path root =
          Path.of(StoredFiles.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(root)) {
        try (Stream<Path> files = Files.walk(root.resolve(FOLDER))) {
          return files
              .filter(Files::isRegularFile)
              .collect(
                  toMap(
                      file -> root.relativize(file).toString().replace(File.separatorChar, '/'),
                      file -> file.toFile().length()));
        }
      }
      try (ZipFile jar = new ZipFile(root.toFile())) {
        return jar.stream()
            .filter(file -> file.getName().startsWith(FOLDER))
            .collect(toMap(ZipEntry::getName, ZipEntry::getSize));
      }
    } catch (IOException | URISyntaxException e) {
      throw new JudgeFaultException("cannot list " + FOLDER + ": " + Reasons.of(e), e);
    }
  }
}
