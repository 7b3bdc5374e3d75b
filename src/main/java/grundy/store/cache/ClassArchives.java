package grundy.store.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The class-data archives of one JDK and one jar. A stamp beside them says what they were made for
 * and how they looked then; while it holds they are used, and otherwise they are made again.
 */
public final class ClassArchives {
  static final String JUDGE = "judge";
  static final String COMPILER = "compiler";
  static final String PROGRAM = "program";

  private final Path folder;
  private final OwnJar jar;
  private final boolean current;

  /**
   * @param named the folder that the launcher chose, where it finds the judge's own archive
   */
  public ClassArchives(Path parent, String named, OwnJar jar) {
    String key = System.getProperty("java.home") + " " + jar.path();
    this.folder = parent.resolve(named.isEmpty() ? Integer.toHexString(key.hashCode()) : named);
    this.jar = jar;
    this.current = stampHolds();
  }

  /** The JVM checks an archive's checksum, and starts without one that fails. */
  public List<String> compilerOptions() {
    Optional<Path> archive = usable(COMPILER);
    return archive.isEmpty()
        ? List.of()
        : List.of("-XX:SharedArchiveFile=" + archive.get(), "-XX:+VerifySharedSpaces");
  }

  /** It holds JDK classes alone, since a program must not see Grundy's. */
  public Optional<Path> programArchive() {
    return usable(PROGRAM);
  }

  /** A JVM takes a path with a separator in it for two archives, and may then refuse to start. */
  public boolean needBuilding() {
    return !current && !folder.toString().contains(File.pathSeparator);
  }

  private Optional<Path> usable(String name) {
    return current && archive(name).toFile().isFile()
        ? Optional.of(archive(name))
        : Optional.empty();
  }

  Path folder() {
    return folder;
  }

  OwnJar jar() {
    return jar;
  }

  Path archive(String name) {
    return folder.resolve(name + ".jsa");
  }

  Path stampFile() {
    return folder.resolve("stamp");
  }

  /** An archive that this JDK could not make is stamped as missing, and not tried again. */
  String stamp() {
    StringBuilder stamp = new StringBuilder();
    stamp.append(System.getProperty("java.home")).append('\n');
    stamp.append(System.getProperty("java.vm.version")).append('\n');
    for (Path path : List.of(jar.path(), archive(JUDGE), archive(COMPILER), archive(PROGRAM))) {
      File file = path.toFile();
      stamp.append(file).append(' ').append(file.length());
      stamp.append(' ').append(file.lastModified()).append('\n');
    }
    return stamp.toString();
  }

  boolean stampHolds() {
    try (InputStream in = new FileInputStream(stampFile().toFile())) {
      return new String(in.readNBytes(1 << 16), UTF_8).equals(stamp());
    } catch (IOException missing) {
      return false;
    }
  }
}
