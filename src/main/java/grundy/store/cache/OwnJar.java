package grundy.store.cache;

import grundy.io.Digest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The jar that Grundy runs from. */
public final class OwnJar {
  private final Path path;
  private String fingerprint = "";

  OwnJar(Path path) {
    this.path = path;
  }

  /** Nothing when Grundy runs from folders of classes, which nothing can vouch for. */
  public static Optional<OwnJar> find() {
    String classPath = System.getProperty("java.class.path");
    boolean oneJar = !classPath.contains(File.pathSeparator) && new File(classPath).isFile();
    return oneJar ? Optional.of(new OwnJar(Path.of(classPath).toAbsolutePath())) : Optional.empty();
  }

  Path path() {
    return path;
  }

  /** Changes with the content of Grundy's own classes, references and stored cases. */
  public synchronized String fingerprint() throws IOException {
    if (fingerprint.isEmpty()) {
      fingerprint = new Digest().add(checksums()).hex();
    }
    return fingerprint;
  }

  private String checksums() throws IOException {
    StringBuilder entries = new StringBuilder();
    try (ZipFile zip = new ZipFile(path.toFile())) {
      for (Enumeration<? extends ZipEntry> all = zip.entries(); all.hasMoreElements(); ) {
        ZipEntry entry = all.nextElement();
        String name = entry.getName();
        if (name.startsWith("grundy/") || name.startsWith("testcases/") || !name.contains("/")) {
          entries.append(name).append(' ').append(entry.getCrc()).append('\n');
        }
      }
    }
    return entries.toString();
  }
}
