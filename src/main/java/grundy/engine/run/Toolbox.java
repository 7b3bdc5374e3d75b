package grundy.engine.run;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.Limits;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/**
 * Keeps and runs {@link Tool}s, measured and confined as submissions are, except that a tool sees
 * the system's programs and libraries. It removes its processes and files when it is closed or the
 * judge is interrupted, and is safe to share between threads.
 */
public final class Toolbox implements AutoCloseable {
  private static final Limits PROBE_LIMITS = new Limits(10_000, 64, 1 << 20);

  /** Something that makes a file or a process. */
  interface Step<T> {
    T run() throws IOException;
  }

  private final boolean confined;
  private final List<Path> searched = new ArrayList<>();
  private final Workspace workspace;
  private final Set<ToolRun> runs = new HashSet<>();
  private final Thread onShutdown = new Thread(this::release, "grundy-tools-cleanup");
  private final Path shelf;
  private final Platform.Launch launch;
  private int installed;
  private boolean closed;

  /**
   * Finds a way to run tools here.
   *
   * @param confined whether submissions are; then a tool never runs unconfined
   * @param environment the judge's own, for PATH, TMPDIR and GRUNDY_PLATFORM
   */
  public Toolbox(boolean confined, Map<String, String> environment) throws InterruptedException {
    this.confined = confined;
    for (String folder : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      if (new File(folder).isAbsolute() && isVisible(Path.of(folder))) {
        searched.add(Path.of(folder));
      }
    }
    String named = environment.getOrDefault("TMPDIR", "");
    Path temporary = Path.of(named.isEmpty() ? System.getProperty("java.io.tmpdir") : named);
    try {
      workspace = new Workspace(temporary.toRealPath(), Optional.empty());
    } catch (IOException e) {
      throw unready(e);
    }
    boolean ready = false;
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
      shelf = newRun().newFolder("shelf");
      Platform platform = Platform.of(environment);
      launch = confined ? firstThatWorks(platform) : platform.unconfinedLaunch();
      ready = true;
    } catch (IOException e) {
      throw unready(e);
    } finally {
      if (!ready) {
        close();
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
    return whileOpen(
        () -> {
          Path home = Files.createDirectory(shelf.resolve(Integer.toString(++installed)));
          Workspace.expose(home);
          for (Map.Entry<String, Bytes> file : files.entrySet()) {
            Path place = home.resolve(file.getKey());
            Files.createDirectories(place.getParent());
            try (InputStream in = file.getValue().open()) {
              Files.copy(in, place);
            }
            Path part = home;
            for (Path name : home.relativize(place)) {
              part = part.resolve(name);
              Workspace.expose(part);
              part.toFile().setExecutable(true, false);
            }
          }
          return home;
        });
  }

  /** Runs a tool that may change its home. */
  public ToolFacts build(Tool tool, Limits limits) throws IOException, InterruptedException {
    try (ToolRun run = newRun()) {
      return run.run(launch, tool, Bytes.of(""), limits, true);
    }
  }

  public ToolRun newRun() throws IOException {
    return whileOpen(
        () -> {
          ToolRun run = new ToolRun(this, workspace.newJvmFolder());
          runs.add(run);
          return run;
        });
  }

  /** The start of a file that a tool wrote, unless it is missing or leads through a link. */
  public static Optional<byte[]> readBack(Path folder, String name, int mostBytes) {
    Path file = folder.resolve(name);
    try {
      if (!file.toRealPath().equals(folder.toRealPath().resolve(name))
          || !Files.isRegularFile(file, NOFOLLOW_LINKS)) {
        return Optional.empty();
      }
      try (InputStream in = Files.newInputStream(file)) {
        return Optional.of(in.readNBytes(mostBytes));
      }
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  Platform.Launch launch() {
    return launch;
  }

  /** A script may call java and javac, which are those of the judge. */
  String searchPath() {
    List<String> folders = new ArrayList<>(List.of(String.valueOf(Subprocess.java().getParent())));
    searched.forEach(folder -> folders.add(folder.toString()));
    folders.addAll(List.of("/usr/bin", "/bin"));
    return String.join(File.pathSeparator, folders);
  }

  /** What a tool wrote, without the temporary folders in its paths. */
  String withoutFolders(String text) {
    String root = Pattern.quote(shelf.resolve("../../..").normalize().toString());
    return text.replaceAll(root + "/\\d+/scratch/(shelf/\\d+/)?", "");
  }

  /** Under the lock that {@link #release} takes, so that no process or file appears after it. */
  synchronized <T> T whileOpen(Step<T> step) throws IOException {
    if (closed) {
      throw new CancellationException("the judge is shutting down");
    }
    return step.run();
  }

  synchronized void forget(ToolRun run) {
    runs.remove(run);
  }

  private boolean isVisible(Path path) {
    try {
      return !confined || SystemMounts.showsToTools(path);
    } catch (IOException missing) {
      return false;
    }
  }

  private Platform.Launch firstThatWorks(Platform platform)
      throws IOException, InterruptedException {
    Tool probe = new Tool(install(Map.of()), List.of("/bin/sh", "-c", ":"));
    String failure = "bubblewrap is missing";
    for (Platform.Launch candidate : platform.confinedLaunches(workspace)) {
      try (ToolRun run = newRun()) {
        ToolFacts facts = run.run(candidate, probe, Bytes.of(""), PROBE_LIMITS, true);
        if (facts.exitStatus() == 0) {
          return candidate;
        }
        failure = facts.standardError().strip();
      } catch (IOException e) {
        failure = Reasons.of(e);
      }
    }
    throw new IOException("they cannot be confined: " + failure);
  }

  private static JudgeFaultException unready(IOException cause) {
    return new JudgeFaultException(
        "cannot prepare to run the problem's programs: " + Reasons.of(cause), cause);
  }

  private synchronized void release() {
    closed = true;
    // Every process first, since one run holds the homes of all tools.
    runs.forEach(ToolRun::kill);
    List.copyOf(runs).forEach(ToolRun::close);
    workspace.close();
  }

  @Override
  public void close() {
    release();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and finds nothing left to do.
    }
  }
}
