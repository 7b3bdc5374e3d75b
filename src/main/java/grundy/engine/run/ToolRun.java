package grundy.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.run.RunFacts.Breach;
import grundy.engine.run.Supervised.Usage;
import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The files and the processes of one run of a tool. It belongs to one thread. */
public final class ToolRun implements AutoCloseable {
  private static final long POLL_MILLIS = 2;
  private static final int POLLS_PER_WEIGHING = 50;

  /** So that a flood of empty files counts too. */
  private static final int BYTES_PER_ENTRY = 4096;

  private final Toolbox toolbox;
  private final JvmFolder folder;
  private final Path scratch;
  private volatile @Nullable Supervised process;

  ToolRun(Toolbox toolbox, JvmFolder folder) {
    this.toolbox = toolbox;
    this.folder = folder;
    this.scratch = folder.hostView().scratch();
    Workspace.expose(scratch);
  }

  /** A copy, at a path that holds for the tool too. */
  public Path put(String name, Bytes content) throws IOException {
    Path file = scratch.resolve(name);
    try (OutputStream out = toolbox.whileOpen(() -> Files.newOutputStream(file));
        InputStream in = content.open()) {
      in.transferTo(out);
    }
    return file;
  }

  /** A folder in which the tool can write. */
  public Path newFolder(String name) throws IOException {
    Path made = toolbox.whileOpen(() -> Files.createDirectory(scratch.resolve(name)));
    Workspace.expose(made);
    return made;
  }

  /** The start of a text file that the tool wrote here. */
  public Optional<String> readBack(String name, int mostBytes) {
    return Toolbox.readBack(scratch, name, mostBytes)
        .map(bytes -> toolbox.withoutFolders(new String(bytes, UTF_8)));
  }

  /** The limit on output also bounds the files that the tool writes. */
  public ToolFacts run(Tool tool, Bytes input, Limits limits)
      throws IOException, InterruptedException {
    return run(toolbox.launch(), tool, input, limits, false);
  }

  ToolFacts run(Platform.Launch launch, Tool tool, Bytes input, Limits limits, boolean building)
      throws IOException, InterruptedException {
    folder.prepareRun(input);
    ToolCall call = new ToolCall(tool, folder.hostView(), limits, building, toolbox.searchPath());
    long mostBytes = weigh(call.writableFolders()) + limits.outputBytes() + (1 << 20);
    Supervised running = toolbox.whileOpen(() -> start(launch, call));
    Watch watch = new Watch(running, folder, limits, new Usage(0, 0, 0));
    OptionalInt status = OptionalInt.empty();
    try {
      for (long poll = 1; status.isEmpty() && watch.breaches().isEmpty(); poll++) {
        Thread.sleep(POLL_MILLIS);
        watch.sampleIfDue();
        if (poll % POLLS_PER_WEIGHING == 0) {
          watch.note(Breach.OUTPUT, weigh(call.writableFolders()) > mostBytes);
        }
        status = running.exitStatus();
      }
      running.discover();
      watch.sample();
    } catch (IOException supervisorGone) {
      kill();
      throw new IOException(
          supervisorGone.getMessage() + " " + running.standardError().strip(), supervisorGone);
    } finally {
      kill();
    }
    // A run that the toolbox's closing cut short has no facts.
    String said = running.standardError();
    int exitStatus = status.orElse(0);
    return toolbox.whileOpen(
        () ->
            new ToolFacts(
                watch.cpuMillis(),
                watch.breaches().stream().findFirst().map(breach -> describe(breach, limits)),
                exitStatus,
                toolbox.withoutFolders(said)));
  }

  private Supervised start(Platform.Launch launch, ToolCall call) throws IOException {
    Supervised started = launch.start(call);
    process = started;
    return started;
  }

  private static String describe(Breach breach, Limits limits) {
    return switch (breach) {
      case HEAP, PROCESS_MEMORY ->
          "used more than " + Words.number(limits.memoryMib()) + " MiB of memory";
      case THREADS -> "had over " + RunLimits.TASKS + " threads and processes";
      case CPU -> "used more than " + Words.duration(limits.cpuMillis()) + " of CPU time";
      case IDLE -> "was still waiting after " + Words.duration(RunLimits.wallMillis(limits));
      case OUTPUT -> "wrote more than " + Words.mebibytes(limits.outputBytes() / 1024);
    };
  }

  private static long weigh(List<Path> folders) throws IOException {
    Scale scale = new Scale();
    for (Path each : folders) {
      Files.walkFileTree(each, scale);
    }
    return scale.bytes;
  }

  /** Any thread may call this, at any time. */
  synchronized void kill() {
    Supervised running = process;
    process = null;
    if (running != null) {
      running.discover();
      running.kill();
    }
  }

  @Override
  public void close() {
    kill();
    try {
      folder.close();
    } catch (IOException e) {
      // The workspace is deleted as a whole at the end, and nothing more can be done here.
    }
    toolbox.forget(this);
  }

  /** Files come and go while a tool runs, so one that cannot be looked at is passed over. */
  private static final class Scale extends SimpleFileVisitor<Path> {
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
