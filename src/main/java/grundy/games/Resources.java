package grundy.games;

import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The files in the judge's jar or its folder of classes. */
public final class Resources {
  private Resources() {}

  public static Bytes named(String path) {
    return () -> {
      InputStream in = Resources.class.getResourceAsStream("/" + path);
      if (in == null) {
        throw new JudgeFaultException(path + " is missing from this build; build Grundy again");
      }
      return in;
    };
  }

  /** Reads bytes once, for those that are costly to produce and needed several times. */
  static Bytes inMemory(Bytes bytes) {
    try (InputStream in = bytes.open()) {
      return Bytes.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The names and sizes of the files directly in a folder, whose path ends in a slash. */
  static Map<String, Long> sizesIn(String folder) {
    try {
      Path root =
          Path.of(Resources.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Files.isDirectory(root) ? inFolder(root.resolve(folder)) : inJar(root, folder);
    } catch (IOException | URISyntaxException e) {
      throw new JudgeFaultException("cannot list " + folder + ": " + Reasons.of(e), e);
    }
  }

  private static Map<String, Long> inFolder(Path folder) throws IOException {
    Map<String, Long> sizes = new HashMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, Files::isRegularFile)) {
      for (Path file : files) {
        sizes.put(file.getFileName().toString(), Files.size(file));
      }
    }
    return sizes;
  }

  private static Map<String, Long> inJar(Path jar, String folder) throws IOException {
    Map<String, Long> sizes = new HashMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (Enumeration<? extends ZipEntry> all = zip.entries(); all.hasMoreElements(); ) {
        ZipEntry entry = all.nextElement();
        if (entry.getName().startsWith(folder)
            && entry.getName().indexOf('/', folder.length()) < 0) {
          sizes.put(entry.getName().substring(folder.length()), entry.getSize());
        }
      }
    }
    return sizes;
  }
}
