package grundy.engine.run.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The main class of a JVM that runs a submission. Its one argument is the JVM's folder. */
public final class Child {
  private static final long LISTEN_MILLIS = 100;
  private static final long HEAP_WATCH_MILLIS = 20;

  /** Within the idle allowance. No answer comes if the program has garbled the socket. */
  private static final long MAX_EXIT_WAIT_MILLIS = 500;

  /** A checker seldom closes its files, and only collecting them gives their descriptors back. */
  private static final int RUNS_PER_COLLECTION = 32;

  private final File folder;
  private final JudgeSocket judge;
  private final ThreadGroup outsideProgram = Thread.currentThread().getThreadGroup().getParent();
  private boolean watching;

  /** Kept open until a program has had its descriptor, since ext4 writes to the disk on closing. */
  private @Nullable StandardOutput sharedOutput;

  private Child(File folder) throws IOException {
    this.folder = folder;
    this.judge = new JudgeSocket(new File(folder, Protocol.SOCKET_FILE).getPath());
  }

  public static void main(String[] args) throws Throwable {
    new Child(new File(args[0])).serve();
  }

  private void serve() throws Throwable {
    judge.send(List.of(Protocol.READY));
    List<String> command = judge.awaitCommand();
    if (command.get(0).equals(Protocol.REHEARSE)) {
      int steps = 0;
      do {
        Rehearsal.step(printStream(OutputStream.nullOutputStream()));
      } while (++steps < Rehearsal.STEPS && !judge.isCommandComing());
      command = judge.awaitCommand();
    }
    if (command.get(0).equals(Protocol.OPEN_TESTS)) {
      new TestChild(folder, judge).serve(command.subList(1, command.size()));
    }
    while (runProgram(command)) {
      command = judge.awaitCommand();
    }
  }

  /** Runs one program as often as the judge asks, and says whether another follows. */
  private boolean runProgram(List<String> first) throws Throwable {
    Locale locale = Locale.getDefault();
    String jar = new File(folder, Protocol.PROGRAM_FILE).getPath();
    Map<String, byte[]> classes = ProgramLoader.readClasses(jar);
    // So that a program can start another JVM on its own classes.
    System.setProperty("java.class.path", jar);
    CrashReporter reporter = new CrashReporter(judge, classes.keySet());
    File files = new File(folder, Protocol.FILES_FOLDER);
    File resources = new File(folder, Protocol.RESOURCES_FOLDER);
    List<String> command = first;
    for (long runs = 1; !command.get(0).equals(Protocol.NEXT_PROGRAM); runs++) {
      LoadedProgram program = new LoadedProgram(classes, resources, command.get(1), reporter);
      String[] arguments = command.subList(4, command.size()).toArray(new String[0]);
      Thread.setDefaultUncaughtExceptionHandler(reporter);
      copyInto(files, new File("").getAbsoluteFile());
      boolean readOnly = command.get(0).equals(Protocol.RUN_READ_ONLY);
      if (readOnly) {
        makeReadOnly(new File("").getAbsoluteFile());
        System.setProperty(Protocol.READ_ONLY_PROPERTY, "true");
      }
      if (readOnly || command.get(0).equals(Protocol.RUN_ALONE)) {
        runAlone(
            program, arguments, classes.keySet(), command.get(2), command.get(3).equals("true"));
        return false;
      }
      runShared(program, arguments);
      Locale.setDefault(locale);
      if (runs % RUNS_PER_COLLECTION == 0 && files.exists()) {
        System.gc();
      }
      command = judge.awaitCommand();
    }
    return true;
  }

  /** The program gets the main thread and ends the JVM, exactly as if it had been launched. */
  private void runAlone(
      LoadedProgram program,
      String[] arguments,
      Set<String> programClasses,
      String outputFile,
      boolean allErrors)
      throws Throwable {
    setOutputs(
        new StandardOutput(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        allErrors ? Long.MAX_VALUE : Protocol.KEPT_ERROR_BYTES);
    new JudgeListener(programClasses).start();
    Runtime.getRuntime().addShutdownHook(new ExitHook(program, outputFile));
    judge.send(List.of(Protocol.STARTED));
    program.run(arguments);
  }

  /** The working folder is private to the sandbox, so the case's files are copied from inside. */
  static void copyInto(File source, File target) throws IOException {
    File[] children = source.listFiles();
    for (File child : children == null ? new File[0] : children) {
      File copy = new File(target, child.getName());
      if (!child.isDirectory() || !copy.isDirectory()) {
        Files.copy(child.toPath(), copy.toPath(), StandardCopyOption.REPLACE_EXISTING);
      }
      copyInto(child, copy);
    }
  }

  private static void makeReadOnly(File file) {
    File[] children = file.listFiles();
    for (File child : children == null ? new File[0] : children) {
      makeReadOnly(child);
    }
    file.setReadOnly();
  }

  /** Every run gets this same thread, since a program that asks for its thread does not share. */
  private void runShared(LoadedProgram program, String[] arguments)
      throws IOException, InterruptedException {
    if (!watching) {
      watching = true;
      new OrphanWatch().start();
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    if (sharedOutput == null) {
      sharedOutput =
          new StandardOutput(
              new FileOutputStream(new File(folder, Protocol.STANDARD_OUTPUT_FILE), true).getFD());
    }
    StandardOutput output = sharedOutput;
    setOutputs(output, errors, Protocol.KEPT_ERROR_BYTES);
    try (FileInputStream input = new FileInputStream(new File(folder, Protocol.INPUT_FILE))) {
      program.use(input.getFD(), output.getFD());
      System.setIn(new BufferedInputStream(input));
      program.runToEnd(arguments);
    }
    if (program.tookDescriptor()) {
      output.close();
      sharedOutput = null;
    }
    program.finish();
    judge.send(List.of(Protocol.DONE, errors.toString(UTF_8)));
  }

  /** The same streams shared or alone, so that buffering and cost are the same too. */
  private static void setOutputs(OutputStream output, OutputStream errors, long keptErrorBytes) {
    System.setOut(printStream(new CappedStream(output, Long.MAX_VALUE)));
    System.setErr(printStream(new CappedStream(errors, keptErrorBytes)));
  }

  private static PrintStream printStream(OutputStream destination) {
    return new PrintStream(new BufferedOutputStream(destination), true, UTF_8);
  }

  /** Tells the judge of a full disk, however briefly it was full. */
  private final class StandardOutput extends FileOutputStream {
    private boolean reported;

    StandardOutput(FileDescriptor descriptor) {
      super(descriptor);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        super.write(bytes, offset, length);
      } catch (IOException e) {
        if (!reported && String.valueOf(e.getMessage()).matches(".*(space|quota).*")) {
          reported = true;
          judge.send(List.of(Protocol.DISK_FULL));
        }
        throw e;
      }
    }
  }

  /**
   * Halts a shared JVM once the judge is gone, and leaves what the judge sends for the next run.
   */
  private final class OrphanWatch extends Thread {
    OrphanWatch() {
      super(outsideProgram, "grundy-listener");
      setDaemon(true);
    }

    @Override
    public void run() {
      while (true) {
        LockSupport.parkNanos(LISTEN_MILLIS * 1_000_000);
        judge.receive();
      }
    }
  }

  /** Halts the JVM once the judge is gone, and samples the stacks when it asks. */
  private final class JudgeListener extends Thread {
    private final Set<String> programClasses;

    JudgeListener(Set<String> programClasses) {
      super(outsideProgram, "grundy-listener");
      this.programClasses = programClasses;
      setDaemon(true);
    }

    @Override
    public void run() {
      Runtime heap = Runtime.getRuntime();
      int quarters = 1;
      while (true) {
        LockSupport.parkNanos(HEAP_WATCH_MILLIS * 1_000_000);
        Thread.interrupted();
        // A full heap ends the JVM at once, so the place is told while it fills.
        if (quarters < 4
            && heap.totalMemory() - heap.freeMemory() > heap.maxMemory() / 4 * quarters) {
          quarters++;
          StackSampler.report(judge, programClasses, 1);
        }
        if (judge.listenFor(Protocol.SAMPLE_STACKS)) {
          StackSampler.report(judge, programClasses, Protocol.STACK_SAMPLES);
        }
      }
    }
  }

  /** Holds the JVM until the judge has read its peak memory, which is gone once it exits. */
  private final class ExitHook extends Thread {
    private final long inputLength = new File(folder, Protocol.INPUT_FILE).length();

    private final LoadedProgram program;

    private final String outputFile;

    ExitHook(LoadedProgram program, String outputFile) {
      super(outsideProgram, "grundy-exit");
      this.outputFile = outputFile;
      this.program = program;
    }

    @Override
    public void run() {
      program.finish();
      handOverOutput();
      judge.send(List.of(Protocol.EXITING, Boolean.toString(isInputUntouched())));
      long start = System.nanoTime();
      while (!judge.listenFor(Protocol.MEASURED)
          && System.nanoTime() - start < MAX_EXIT_WAIT_MILLIS * 1_000_000) {
        LockSupport.parkNanos(200_000);
      }
    }

    /** The judge cannot see the working folder. */
    private void handOverOutput() {
      if (!outputFile.isEmpty() && new File(outputFile).isFile()) {
        try (InputStream written = new FileInputStream(outputFile);
            OutputStream output = new FileOutputStream(System.getenv("OUTPUT_PATH"))) {
          written.transferTo(output);
        } catch (IOException e) {
          judge.send(List.of(Protocol.DISK_FULL));
        }
      }
    }

    private boolean isInputUntouched() {
      try {
        return inputLength > 0 && new FileInputStream(FileDescriptor.in).available() == inputLength;
      } catch (IOException closedByProgram) {
        return false;
      }
    }
  }
}
