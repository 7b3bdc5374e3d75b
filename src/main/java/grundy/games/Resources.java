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

/** Lists files in the judge's jar or its folder of classes. */
final class Resources {
  private Resources() {}

  /** The names and sizes of the files directly in a folder, whose path ends in a slash. */
  static Map<String, Long> sizesIn(String folder) {
    try {
      Path root =
          Path.of(Resources.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(root)) {
        try (Stream<Path> files = Files.list(root.resolve(folder))) {
          return files
              .map(Path::toFile)
              .filter(File::isFile)
              .collect(toMap(File::getName, File::length));
        }
      }
      try (ZipFile jar = new ZipFile(root.toFile())) {
        return jar.stream()
            .filter(
                file ->
                    file.getName().startsWith(folder)
                        && file.getName().indexOf('/', folder.length()) < 0)
            .collect(toMap(file -> file.getName().substring(folder.length()), ZipEntry::getSize));
      }
    } catch (IOException | URISyntaxException e) {
      throw new JudgeFaultException("cannot list " + folder + ": " + Reasons.of(e), e);
    }
  }
}
