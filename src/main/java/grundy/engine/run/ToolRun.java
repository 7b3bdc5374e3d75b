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
  private static final int POLLS_PER_SIZE_CHECK = 50;

  /** So that a flood of empty files counts too. */
  private static final int BYTES_PER_ENTRY = 4096;

  private final Workspace workspace;
  private final Platform.Launch launch;
  private final String searchPath;
  private final RunFolder folder;
  private final Path scratch;

  ToolRun(Workspace workspace, Platform.Launch launch, String searchPath) throws IOException {
    this.workspace = workspace;
    this.launch = launch;
    this.searchPath = searchPath;
    this.folder = workspace.newRunFolder();
    this.scratch = folder.hostView().scratch();
    Workspace.expose(scratch);
  }

  /** A copy, at a path that holds for the tool too. */
  public Path put(String name, Bytes content) throws IOException {
    Path file = scratch.resolve(name);
    try (OutputStream out = workspace.whileOpen(() -> Files.newOutputStream(file));
        InputStream in = content.open()) {
      in.transferTo(out);
    }
    return file;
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
  public ToolFacts run(Tool tool, Bytes input, Limits limits)
      throws IOException, InterruptedException {
    return run(tool, input, limits, false);
  }

  ToolFacts run(Tool tool, Bytes input, Limits limits, boolean building)
      throws IOException, InterruptedException {
    folder.prepareRun(input);
    ToolCall call = new ToolCall(tool, folder.hostView(), limits, building, searchPath);
    long maxBytes = sizeOf(call.writableFolders()) + limits.outputBytes() + (1 << 20);
    Supervised running = folder.start(() -> launch.start(call));
    RunMonitor monitor = new RunMonitor(running, folder, limits, new Usage(0, 0, 0));
    OptionalInt status = OptionalInt.empty();
    try {
      for (long poll = 1; status.isEmpty() && monitor.breaches().isEmpty(); poll++) {
        Thread.sleep(POLL_MILLIS);
        monitor.sampleIfDue();
        if (poll % POLLS_PER_SIZE_CHECK == 0) {
          monitor.note(Breach.OUTPUT, sizeOf(call.writableFolders()) > maxBytes);
        }
        status = running.exitStatus();
      }
      running.discover();
      monitor.sample();
    } catch (IOException supervisorGone) {
      folder.kill();
      workspace.checkOpen();
      throw new IOException(
          supervisorGone.getMessage() + " " + running.standardError().strip(), supervisorGone);
    } finally {
      folder.kill();
    }
    workspace.checkOpen();
    String trouble = monitor.trouble();
    if (trouble != null && monitor.breaches().isEmpty()) {
      throw new IOException(trouble);
    }
    return new ToolFacts(
        monitor.cpuMillis(),
        monitor.breaches().stream().findFirst().map(breach -> describe(breach, limits)),
        status.orElse(0),
        workspace.withoutFolders(running.standardError()));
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
