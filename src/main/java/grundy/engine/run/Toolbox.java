package grundy.engine.run;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.io.Bytes;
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

/**
 * Keeps and runs {@link Tool}s, measured and confined as submissions are, except that a tool sees
 * the system's programs and libraries. Closing it removes them. It is safe to share between
 * threads.
 */
public final class Toolbox implements AutoCloseable {
  private final Workspace workspace;
  private final Platform.Launch launch;
  private final boolean confined;
  private final List<Path> searched = new ArrayList<>();
  private final Set<Path> homes = ConcurrentHashMap.newKeySet();

  Toolbox(Workspace workspace, Platform.Launch launch, String searchPath) {
    this.workspace = workspace;
    this.launch = launch;
    this.confined = launch.confinement().confined();
    for (String folder : searchPath.split(File.pathSeparator, -1)) {
      if (new File(folder).isAbsolute() && isVisible(Path.of(folder))) {
        searched.add(Path.of(folder));
      }
    }
  }

  /** The first program of that name on PATH that a tool can start. */
  public Optional<Path> find(String name) {
    return searched.stream()
        .flatMap(folder -> List.of(folder.resolve(name), folder.resolve(name + ".exe")).stream())
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file) && isVisible(file))
        .findFirst();
  }

  /** Where {@link #find} looks: "on PATH". */
  public String reach() {
    return confined ? "on PATH within /usr, which is what the sandbox shows" : "on PATH";
  }

  /** A new folder with these files, by relative name. All are executable: a ZIP may not say. */
  public Path install(Map<String, Bytes> files) throws IOException {
    return workspace.whileOpen(
        () -> {
          Path home = workspace.newToolFolder();
          homes.add(home);
          Workspace.install(home, files);
          return home;
        });
  }

  /** Runs a tool that may change its home. */
  public ToolFacts build(Tool tool, Limits limits) throws IOException, InterruptedException {
    try (ToolRun run = newRun()) {
      return run.run(tool, Bytes.of(""), limits, true);
    }
  }

  /** For a tool that is judged as a submission is. */
  public Runner open(Tool tool, Limits limits) {
    return new ToolRunner(this, workspace, tool, limits);
  }

  public ToolRun newRun() throws IOException {
    return new ToolRun(workspace, launch, searchPath());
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
  private String searchPath() {
    List<String> folders = new ArrayList<>(List.of(String.valueOf(Subprocess.java().getParent())));
    searched.forEach(folder -> folders.add(folder.toString()));
    folders.addAll(List.of("/usr/bin", "/bin"));
    return String.join(File.pathSeparator, folders);
  }

  private boolean isVisible(Path path) {
    try {
      return !confined || SystemMounts.showsToTools(path);
    } catch (IOException missing) {
      return false;
    }
  }

  @Override
  public void close() {
    homes.forEach(Workspace::delete);
  }
}
