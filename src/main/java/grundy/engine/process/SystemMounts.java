package grundy.engine.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The least of the host that a JVM needs to start: the JDK, what it links to, and the C library.
 */
public final class SystemMounts {
  private static final List<String> LINKED_FOLDERS =
      List.of("/bin", "/lib", "/lib64", "/usr/lib64");
  private static final List<String> LIBRARIES =
      List.of("/ld-", "/libc.so", "/libc-", "/libz.so", "/libstdc++.so", "/libgcc_s.so");

  /** Debian reaches compilers through /etc/alternatives. */
  private static final List<String> TOOL_FOLDERS =
      List.of("/usr", "/bin", "/lib", "/etc/alternatives");

  private SystemMounts() {}

  /** Options that add the system's programs, headers and libraries, for compilers and scripts. */
  public static List<String> optionsForTools() {
    List<String> options = new ArrayList<>();
    for (String name : TOOL_FOLDERS) {
      if (Files.isDirectory(Path.of(name), LinkOption.NOFOLLOW_LINKS)) {
        options.addAll(List.of("--ro-bind", name, name));
      }
    }
    return options;
  }

  /** Whether those options show the path, and what it links to. */
  public static boolean showsToTools(Path path) throws IOException {
    Path real = path.toRealPath();
    return TOOL_FOLDERS.stream().anyMatch(path::startsWith)
        && TOOL_FOLDERS.stream().anyMatch(real::startsWith);
  }

  /** Bubblewrap's options that show these and the given programs, read-only. */
  public static List<String> options(List<Path> programs) throws IOException {
    Path jdk = Path.of(System.getProperty("java.home"));
    Set<Path> shown = new LinkedHashSet<>(List.of(jdk));
    addLibraryFolders(shown);
    shown.add(Path.of("/etc/ld.so.cache"));
    shown.addAll(programs);
    for (String part : List.of("conf", "lib")) {
      addLinkTargets(jdk.resolve(part), jdk, shown);
    }

    List<String> options = new ArrayList<>();
    List<Path> mounted = new ArrayList<>();
    for (String name : LINKED_FOLDERS) {
      Path folder = Path.of(name);
      if (Files.isSymbolicLink(folder)) {
        options.addAll(List.of("--symlink", Files.readSymbolicLink(folder).toString(), name));
      } else if (name.endsWith("64")) {
        // The loader is found here, whichever folder holds the libraries.
        shown.add(folder);
      }
    }
    for (Path path : shown) {
      Path parent = path.getParent();
      if (parent != null && Files.exists(path)) {
        Path place = parent.toRealPath().resolve(path.getFileName());
        if (mounted.stream().noneMatch(place::startsWith)) {
          mounted.add(place);
          options.addAll(List.of("--ro-bind", path.toString(), place.toString()));
        }
      }
    }
    return options;
  }

  /** The folders from which this JVM got its own system libraries. */
  private static void addLibraryFolders(Set<Path> shown) throws IOException {
    for (String line : Files.readAllLines(Path.of("/proc/self/maps"), ISO_8859_1)) {
      int name = line.lastIndexOf('/');
      for (String library : LIBRARIES) {
        if (name > 0 && line.startsWith(library, name)) {
          shown.add(Path.of(line.substring(line.indexOf('/'), name)));
        }
      }
    }
  }

  /** A distribution's JDK keeps its settings in /etc; without them SecureRandom throws. */
  private static void addLinkTargets(Path path, Path jdk, Set<Path> shown) throws IOException {
    if (Files.isSymbolicLink(path)) {
      Path target = path.resolveSibling(Files.readSymbolicLink(path)).normalize();
      if (target.toString().startsWith("/etc/java")) {
        shown.add(Path.of("/etc").resolve(target.getName(1)));
      } else if (!target.startsWith(jdk)) {
        shown.add(target);
      }
    } else {
      File[] children = path.toFile().listFiles();
      for (File child : children == null ? new File[0] : children) {
        addLinkTargets(child.toPath(), jdk, shown);
      }
    }
  }
}
