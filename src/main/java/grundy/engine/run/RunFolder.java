package grundy.engine.run;

import grundy.engine.process.CommandSpec;
import grundy.engine.process.Subprocess;
import grundy.engine.process.Supervised;
import grundy.engine.rewrite.Program;
import grundy.engine.run.child.Protocol;
import grundy.io.Bytes;
import grundy.io.FileTree;
import grundy.problem.CaseSetup;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The folder of one JVM or tool: its program, input, two outputs and log. It also holds the process
 * and the socket, so that closing it leaves nothing behind.
 */
final class RunFolder implements AutoCloseable {
  static final String DISK_FULL =
      "the disk of the temporary folder is full; free some space, or set TMPDIR";

  private static final long MKFIFO_MILLIS = 60_000;

  /** Where the files are, as the judge or as the confined JVM sees them. */
  record View(Path folder, Path child, Path scratch, boolean archived) {
    Path input() {
      return folder.resolve(Protocol.INPUT_FILE);
    }

    Path standardOutput() {
      return folder.resolve(Protocol.STANDARD_OUTPUT_FILE);
    }

    Path outputPath() {
      return folder.resolve("output");
    }

    Path log() {
      return folder.resolve("jvm.log");
    }
  }

  /** Named pipes that stand in for the input and the standard output. */
  record Pipes(Path input, Path output) {}

  private final Workspace workspace;
  private final View host;

  // Held open, because ext4 writes a file to the disk when it is closed after a truncation.
  private final RandomAccessFile input;
  private final RandomAccessFile standardOutput;
  private final RandomAccessFile outputPath;
  private final byte[] buffer = new byte[1 << 16];

  private volatile @Nullable ControlSocket socket;
  private volatile @Nullable Supervised process;
  private long timesFullBeforeRun;
  private boolean piped;
  private CaseSetup setup = CaseSetup.NONE;

  RunFolder(Workspace workspace, Path folder, Path child, boolean archived) throws IOException {
    this.workspace = workspace;
    host = new View(folder, child, folder.resolve("scratch"), archived);
    Workspace.expose(Files.createDirectory(folder));
    Files.createDirectory(host.scratch());
    for (Path file : writableFiles()) {
      Workspace.exposeForWriting(Files.createFile(file));
    }
    input = new RandomAccessFile(host.input().toFile(), "rw");
    Workspace.expose(host.input());
    standardOutput = new RandomAccessFile(host.standardOutput().toFile(), "rw");
    outputPath = new RandomAccessFile(host.outputPath().toFile(), "rw");
  }

  View hostView() {
    return host;
  }

  ControlSocket openSocket() throws IOException {
    return workspace.whileOpen(
        () -> socket = new ControlSocket(host.folder().resolve(Protocol.SOCKET_FILE)));
  }

  Supervised start(Workspace.Step<Supervised> launch) throws IOException {
    return workspace.whileOpen(() -> process = launch.run());
  }

  /** Java cannot make a named pipe by itself. */
  List<Path> newPipes(int count) throws IOException {
    List<Path> pipes =
        IntStream.range(0, count)
            .mapToObj(number -> host.folder().resolve("pipe" + number))
            .toList();
    List<String> command = new ArrayList<>(List.of("mkfifo", "-m", "666"));
    pipes.forEach(pipe -> command.add(pipe.toString()));
    Subprocess mkfifo = workspace.whileOpen(() -> Subprocess.start(CommandSpec.of(command)));
    if (!mkfifo.awaitExit(MKFIFO_MILLIS) || mkfifo.process().exitValue() != 0) {
      throw new IOException("mkfifo cannot make a pipe in the temporary folder");
    }
    return pipes;
  }

  /** Call it before the process starts. */
  void use(Pipes pipes) throws IOException {
    Files.delete(host.input());
    Files.createLink(host.input(), pipes.input());
    Files.delete(host.standardOutput());
    Files.createLink(host.standardOutput(), pipes.output());
    piped = true;
  }

  /** For the child to copy into the program's working folder. */
  void writeFiles(Map<String, Bytes> files) throws IOException {
    if (!files.isEmpty()) {
      Workspace.install(
          Files.createDirectories(host.folder().resolve(Protocol.FILES_FOLDER)), files);
    }
  }

  List<Path> writableFiles() {
    return List.of(host.standardOutput(), host.outputPath(), host.log());
  }

  void writeProgram(Program program) throws IOException {
    ByteArrayOutputStream jar = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(jar)) {
      zip.setLevel(0);
      for (Map.Entry<String, byte[]> file : program.classes().entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey().replace('.', '/') + ".class");
        // Without a time of its own, an entry loads the time zone database.
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    Workspace.expose(Files.write(host.folder().resolve(Protocol.PROGRAM_FILE), jar.toByteArray()));
    Path resources = host.folder().resolve(Protocol.RESOURCES_FOLDER);
    if (Files.exists(resources)) {
      FileTree.delete(resources);
    }
    if (!program.resources().isEmpty()) {
      Map<String, Bytes> files = new HashMap<>();
      program.resources().forEach((name, bytes) -> files.put(name, Bytes.of(bytes)));
      Workspace.install(Files.createDirectories(resources), files);
    }
  }

  /** Writes in place, since the JVM has had these files open from its start. */
  void prepareRun(Bytes bytes, CaseSetup next) throws IOException {
    setup = next;
    for (RandomAccessFile output : List.of(standardOutput, outputPath)) {
      if (output.length() > 0) {
        output.setLength(0);
      }
    }
    input.seek(0);
    long length = 0;
    try (InputStream in = next.standardInput(bytes).open()) {
      for (int read; (read = in.read(buffer)) >= 0; length += read) {
        input.write(buffer, 0, read);
      }
    }
    // Truncating costs more than all the rest of a tiny run's preparation.
    if (input.length() > length) {
      input.setLength(length);
    }
    timesFullBeforeRun = workspace.timesFull();
  }

  CaseSetup setup() {
    return setup;
  }

  /** For a tool that has ended. A JVM does this itself. */
  void takeNamedOutput(long maxBytes) throws IOException {
    String name = setup.named().output();
    if (!name.isEmpty()) {
      outputPath.write(
          Toolbox.readBack(host.scratch(), name, (int) Math.min(maxBytes, 1 << 30))
              .orElse(new byte[0]));
    }
  }

  long largestOutputBytes() {
    return Math.max(host.standardOutput().toFile().length(), host.outputPath().toFile().length());
  }

  /**
   * What the program wrote to OUTPUT_PATH or its named file, if it did or must, else its standard
   * output.
   */
  Bytes output() {
    if (piped) {
      return Bytes.of("");
    }
    return wroteToOutputPath() ? () -> open(host.outputPath().toFile()) : Printed::new;
  }

  /** Its standard output, if that is not its {@link #output}. */
  Bytes ignoredOutput() {
    return () -> wroteToOutputPath() && !piped ? new Printed() : InputStream.nullInputStream();
  }

  private boolean wroteToOutputPath() {
    File written = host.outputPath().toFile();
    boolean required = !setup.named().output().isEmpty() && !setup.named().optional();
    return (required || written.length() > 0) && written.isFile();
  }

  /** The end of the log, where the JVM says why it gave up. */
  String logTail() throws IOException {
    File log = host.log().toFile();
    Bytes tail =
        () -> {
          InputStream in = open(log);
          in.skipNBytes(Math.max(0, log.length() - buffer.length));
          return in;
        };
    return log.isFile() ? tail.head(buffer.length) : "";
  }

  /** A program owns its output files, and may have taken their permissions away. */
  private static InputStream open(File file) throws IOException {
    if (!file.canRead() && !file.setReadable(true)) {
      throw new IOException("the temporary file " + file + " has vanished");
    }
    return new FileInputStream(file);
  }

  void checkDisk() {
    workspace.checkDisk();
  }

  /** Why the program may have been unable to write, through no fault of its own. */
  @Nullable String trouble() {
    if (!host.input().toFile().exists() || !host.outputPath().toFile().exists()) {
      return "its temporary folder vanished while the program ran";
    }
    return workspace.timesFull() > timesFullBeforeRun ? DISK_FULL : null;
  }

  /** Any thread may call this, at any time. */
  synchronized void kill() {
    Supervised running = process;
    process = null;
    if (running != null) {
      running.kill();
    }
  }

  @Override
  public void close() {
    kill();
    checkDisk();
    ControlSocket control = socket;
    try (input;
        standardOutput;
        outputPath;
        control) {
      // Deleted first, so that closing has nothing to write to the disk.
      FileTree.delete(host.folder());
    } catch (IOException e) {
      // Nothing in these files is needed any more.
    }
    FileTree.delete(host.folder());
    workspace.forget(this);
  }

  /** Reads the standard output through the file that is held open, so that none is closed. */
  private final class Printed extends InputStream {
    private long position;

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      synchronized (standardOutput) {
        standardOutput.seek(position);
        int count = standardOutput.read(bytes, offset, length);
        position += Math.max(0, count);
        return count;
      }
    }
  }
}
