package grundy.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.process.Supervised;
import grundy.engine.process.Supervised.Usage;
import grundy.engine.run.RunFacts.Breach;
import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The files and the processes of one run of a tool. It belongs to one thread. */
public final class ToolRun implements AutoCloseable {
  private static final long POLL_MILLIS = 2;
  private static final int EARLY_POLLS = 20;
  private static final int POLLS_PER_SIZE_CHECK = 50;

  /** So that a flood of empty files counts too. */
  private static final int BYTES_PER_ENTRY = 4096;

  private final Workspace workspace;
  private final Platform.Launch launch;
  private final String searchPath;
  private final Tool tool;
  private final Limits limits;
  private final ToolCall.Place place;
  private final RunFolder folder;
  private final Path scratch;

  ToolRun(
      Workspace workspace,
      Platform.Launch launch,
      String searchPath,
      Tool tool,
      Limits limits,
      ToolCall.Place place)
      throws IOException {
    this.tool = tool;
    this.limits = limits;
    this.place = place;
    this.workspace = workspace;
    this.launch = launch;
    this.searchPath = searchPath;
    this.folder = workspace.newRunFolder();
    this.scratch = folder.hostView().scratch();
    Workspace.expose(scratch);
  }

  /** A copy, at a path that holds for the tool too. */
  public Path put(String name, Bytes content) throws IOException {
    return workspace.whileOpen(
        () -> {
          Workspace.install(scratch, Map.of(name, content));
          return scratch.resolve(name);
        });
  }

  /** Removes a file that the tool wrote here, and gives its content. */
  public Optional<Bytes> take(String name, int maxBytes) throws IOException {
    Optional<Bytes> content = Toolbox.readBack(scratch, name, maxBytes).map(Bytes::of);
    if (content.isPresent()) {
      Files.delete(scratch.resolve(name));
    }
    return content;
  }

  /** A folder in which the tool can write. */
  public Path newFolder(String name) throws IOException {
    Path made = workspace.whileOpen(() -> Files.createDirectory(scratch.resolve(name)));
    Workspace.expose(made);
    return made;
  }

  /** The start of a text file that the tool wrote here. */
  public Optional<String> readBack(String name, int maxBytes) {
    return Toolbox.readBack(scratch, name, maxBytes)
        .map(bytes -> workspace.withoutFolders(new String(bytes, UTF_8)));
  }

  /** The limit on output also bounds the files that the tool writes. */
  public RunFacts run(List<String> arguments, Bytes input)
      throws IOException, InterruptedException {
    return unlessTroubled(start(new CaseSetup(arguments, Map.of()), input, null).await());
  }

  ActiveRun start(CaseSetup setup, Bytes input, RunFolder.@Nullable Pipes pipes)
      throws IOException {
    folder.prepareRun(input, setup);
    if (pipes != null) {
      folder.use(pipes);
    }
    ToolCall call =
        new ToolCall(tool, setup.arguments(), folder.hostView(), limits, place, searchPath);
    long maxBytes = sizeOf(call.writableFolders()) + limits.outputBytes() + (1 << 20);
    Supervised process = folder.start(() -> launch.start(call));
    return new Started(
        call, maxBytes, new RunMonitor(process, folder, limits, tool.isJvm(), new Usage(0, 0, 0)));
  }

  /** A fault of the machine is thrown, since a tool's failure would be blamed on its author. */
  static RunFacts unlessTroubled(RunFacts facts) throws IOException {
    if (facts.machineTrouble() != null && facts.breaches().isEmpty()) {
      throw new IOException(facts.machineTrouble());
    }
    return facts;
  }

  private static long sizeOf(List<Path> folders) throws IOException {
    SizeCounter counter = new SizeCounter();
    for (Path each : folders) {
      Files.walkFileTree(each, counter);
    }
    return counter.bytes;
  }

  @Override
  public void close() {
    folder.close();
  }

  private final class Started implements ActiveRun {
    private final ToolCall call;
    private final long maxBytes;
    private final RunMonitor monitor;
    private OptionalInt status = OptionalInt.empty();
    private long polls;

    Started(ToolCall call, long maxBytes, RunMonitor monitor) {
      this.call = call;
      this.maxBytes = maxBytes;
      this.monitor = monitor;
    }

    @Override
    public RunMonitor monitor() {
      return monitor;
    }

    @Override
    public boolean poll() throws IOException, InterruptedException {
      Thread.sleep(POLL_MILLIS);
      // A native program can fill its memory and be gone between two of a JVM's samples.
      if (polls < EARLY_POLLS) {
        monitor.process().discover();
      }
      monitor.sample();
      monitor.sampleIfDue();
      if (++polls % POLLS_PER_SIZE_CHECK == 0) {
        monitor.note(Breach.OUTPUT, sizeOf(call.writableFolders()) > maxBytes);
      }
      try {
        status = monitor.process().exitStatus();
      } catch (IOException supervisorGone) {
        kill();
        workspace.checkOpen();
        throw new IOException(
            supervisorGone.getMessage() + " " + monitor.process().standardError().strip(),
            supervisorGone);
      }
      return status.isEmpty() && monitor.breaches().isEmpty();
    }

    @Override
    public RunFacts finish() throws IOException, InterruptedException {
      monitor.process().discover();
      monitor.sample();
      kill();
      workspace.checkOpen();
      folder.takeNamedOutput(limits.outputBytes() + 1);
      monitor.countErrors();
      return new RunFacts(
          monitor.cpuMillis(),
          monitor.wallMillis(),
          monitor.usage().peakMemoryKib(),
          false,
          monitor.breaches(),
          status.orElse(0),
          null,
          null,
          false,
          folder.output(),
          folder.ignoredOutput(),
          workspace.withoutFolders(monitor.process().standardError()),
          monitor.trouble());
    }

    @Override
    public void kill() {
      folder.kill();
    }

    @Override
    public void close() {
      folder.close();
    }
  }

  /** Files come and go while a tool runs, so one that cannot be looked at is passed over. */
  private static final class SizeCounter extends SimpleFileVisitor<Path> {
    long bytes;

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      bytes += attributes.size() + BYTES_PER_ENTRY;
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException gone) {
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException gone) {
      bytes += BYTES_PER_ENTRY;
      return FileVisitResult.CONTINUE;
    }
  }
}
