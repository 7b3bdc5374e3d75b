package grundy.engine.run;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.engine.process.Subprocess;
import grundy.engine.process.SystemMounts;
import grundy.io.Bytes;
import grundy.io.FileTree;
import grundy.problem.Limits;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the folders of {@link Tool}s, and finds the programs that they can start. Closing it
 * removes the folders. It is safe to share between threads.
 */
public final class Toolbox implements AutoCloseable {
  final Machine machine;
  private final Limits ofSubmission;
  private final Set<Path> homes = ConcurrentHashMap.newKeySet();
  private @Nullable List<Path> searched;

  /**
   * The JVM that is started to try the sandbox gets the limits of a submission, which reuses it.
   */
  public Toolbox(Machine machine, Limits ofSubmission) {
    this.machine = machine;
    this.ofSubmission = ofSubmission;
  }

  /** The first program of that name on PATH that a tool can start. */
  public Optional<Path> find(String name) throws InterruptedException {
    boolean confined = isConfined();
    return searched().stream()
        .flatMap(folder -> List.of(folder.resolve(name), folder.resolve(name + ".exe")).stream())
        .filter(
            file ->
                Files.isRegularFile(file) && Files.isExecutable(file) && isVisible(file, confined))
        .findFirst();
  }

  /** Where {@link #find} looks: "on PATH". */
  public String reach() throws InterruptedException {
    return isConfined() ? "on PATH within /usr, which is what the sandbox shows" : "on PATH";
  }

  /** A new folder with these files, by relative name. All are executable: a ZIP may not say. */
  public Path install(Map<String, Bytes> files) throws IOException {
    Workspace workspace = machine.workspace();
    return workspace.whileOpen(
        () -> {
          Path home = workspace.newToolFolder();
          homes.add(home);
          Workspace.install(home, files);
          return home;
        });
  }

  ToolRun newRun(Tool tool, Limits limits, ToolCall.Place place)
      throws IOException, InterruptedException {
    return new ToolRun(
        machine.workspace(), machine.launch(ofSubmission), searchPath(), tool, limits, place);
  }

  /** The start of a file that a tool wrote, unless it is missing or leads through a link. */
  public static Optional<byte[]> readBack(Path folder, String name, int maxBytes) {
    Path file = folder.resolve(name);
    try {
      if (!file.toRealPath().equals(folder.toRealPath().resolve(name))
          || !Files.isRegularFile(file, NOFOLLOW_LINKS)) {
        return Optional.empty();
      }
      try (InputStream in = Files.newInputStream(file)) {
        return Optional.of(in.readNBytes(maxBytes));
      }
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /** A script may call java and javac, which are those of the judge. */
  private String searchPath() throws InterruptedException {
    List<String> folders = new ArrayList<>(List.of(String.valueOf(Subprocess.java().getParent())));
    searched().forEach(folder -> folders.add(folder.toString()));
    folders.addAll(List.of("/usr/bin", "/bin"));
    return String.join(File.pathSeparator, folders);
  }

  private synchronized List<Path> searched() throws InterruptedException {
    if (searched == null) {
      boolean confined = isConfined();
      searched =
          Stream.of(machine.searchPath().split(File.pathSeparator, -1))
              .filter(folder -> new File(folder).isAbsolute())
              .map(Path::of)
              .filter(folder -> isVisible(folder, confined))
              .toList();
    }
    return searched;
  }

  private boolean isConfined() throws InterruptedException {
    return machine.confinement(ofSubmission).confined();
  }

  private static boolean isVisible(Path path, boolean confined) {
    try {
      return !confined || SystemMounts.showsToTools(path);
    } catch (IOException missing) {
      return false;
    }
  }

  @Override
  public void close() {
    homes.forEach(FileTree::delete);
  }
}
