package grundy.engine.run;

import grundy.engine.run.RunFacts.Breach;
import grundy.engine.run.RunFacts.Crash;
import grundy.engine.run.RunFacts.Frame;
import grundy.engine.run.Supervised.Usage;
import grundy.engine.run.child.Protocol;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One JVM, from its start to its death. It runs one program: once alone, or many times shared. */
final class ChildJvm implements AutoCloseable {
  private static final long START_MILLIS = 60_000;
  private static final int KILLED = 128 + 9;
  private static final String OUT_OF_HEAP = "Terminating due to java.lang.OutOfMemoryError";

  private final RunFolder folder;
  private final ControlSocket control;
  private final Supervised process;
  private final Limits limits;
  private Usage atReady = new Usage(0, 0, 0);
  private Usage latest = atReady;
  private boolean loaded;

  /** Starts the JVM and returns at once. */
  ChildJvm(Platform.Launch launch, RunFolder folder, Limits limits, JvmKind kind)
      throws IOException {
    this.folder = folder;
    this.limits = limits;
    try {
      this.control = folder.openSocket();
      this.process = folder.start(() -> launch.start(folder, limits, kind));
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** Empties the files of the last run. */
  void freeDiskSpace() throws IOException {
    folder.prepareRun(Bytes.of(""));
  }

  /** Waits until the JVM is up, or throws with what it or its sandbox said. */
  void awaitReady() throws IOException, InterruptedException {
    long deadline = System.nanoTime() + START_MILLIS * 1_000_000;
    while (!control.receive(RunMonitor.SAMPLE_MILLIS).contains(Protocol.READY)) {
      if (hasEnded() || System.nanoTime() > deadline) {
        throw new IOException(failureReason());
      }
    }
    process.discover();
    process.sample();
    atReady = process.sample();
    latest = atReady;
  }

  boolean hasEnded() {
    try {
      return process.exitStatus().isPresent();
    } catch (IOException supervisorGone) {
      return true;
    }
  }

  /** The CPU time of all runs so far. */
  long usedCpuMillis() {
    return latest.cpuMillis() - atReady.cpuMillis();
  }

  RunFacts runAlone(Program program, Bytes input, List<String> arguments)
      throws IOException, InterruptedException {
    // What the JVM used while it waited as a spare is not the program's.
    latest = process.sample();
    RunMonitor monitor = begin(Protocol.RUN_ALONE, program, input, arguments);
    ChildReport report = new ChildReport();
    OptionalInt status = OptionalInt.empty();
    while (status.isEmpty() && monitor.breaches().isEmpty()) {
      List<String> message = control.receive(RunMonitor.SAMPLE_MILLIS);
      if (report.take(message).equals(Protocol.EXITING)) {
        process.discover();
        monitor.sample();
        release();
      }
      monitor.sampleIfDue();
      status = process.exitStatus();
    }
    monitor.sample();
    kill();
    for (List<String> late = control.receive(1); !late.isEmpty(); late = control.receive(1)) {
      report.take(late);
    }
    int exitStatus = status.orElse(0);
    if (!report.started && monitor.breaches().isEmpty()) {
      throw new JudgeFaultException("the JVM could not load the program: " + failureReason());
    }
    monitor.note(Breach.HEAP, exitStatus != 0 && folder.logTail().contains(OUT_OF_HEAP));
    String trouble = trouble(monitor, report);
    if (exitStatus == KILLED && !report.exiting && monitor.breaches().isEmpty()) {
      trouble = "something outside Grundy killed the program, perhaps for want of memory";
    }
    return facts(
        monitor, report, /* shared= */ false, exitStatus, process.standardError(), trouble);
  }

  /** Runs the program and keeps the JVM, or gives nothing if the policy ends the run first. */
  Optional<RunFacts> runShared(
      Program program, Bytes input, List<String> arguments, SharingPolicy policy)
      throws IOException, InterruptedException {
    RunMonitor monitor = begin(Protocol.RUN_SHARED, program, input, arguments);
    ChildReport report = new ChildReport();
    while (report.sharedErrors == null) {
      String kind = report.take(control.receive(RunMonitor.SAMPLE_MILLIS));
      if (kind.equals(Protocol.DONE)) {
        monitor.sample();
      } else {
        monitor.sampleIfDue();
      }
      latest = monitor.usage();
      long memoryKib = latest.peakMemoryKib() - atReady.peakMemoryKib();
      if (!policy.mayContinue(monitor, usedCpuMillis(), memoryKib)
          || (kind.isEmpty() && hasEnded())) {
        return Optional.empty();
      }
    }
    return Optional.of(
        facts(
            monitor, report, /* shared= */ true, 0, report.sharedErrors, trouble(monitor, report)));
  }

  private static @Nullable String trouble(RunMonitor monitor, ChildReport report) {
    return report.diskFull ? RunFolder.DISK_FULL : monitor.trouble();
  }

  private RunMonitor begin(String kind, Program program, Bytes input, List<String> arguments)
      throws IOException {
    if (!loaded) {
      folder.writeProgram(program);
      loaded = true;
    }
    folder.prepareRun(input);
    List<String> command = new ArrayList<>(List.of(kind, program.mainClass()));
    command.addAll(arguments);
    RunMonitor monitor = new RunMonitor(process, folder, limits, latest);
    control.send(command);
    return monitor;
  }

  private void release() {
    try {
      control.send(List.of(Protocol.MEASURED));
    } catch (IOException halted) {
      // Another of the program's threads halted the JVM, so nothing waits for the answer.
    }
  }

  private RunFacts facts(
      RunMonitor monitor,
      ChildReport report,
      boolean shared,
      int exitStatus,
      String standardError,
      @Nullable String trouble) {
    return new RunFacts(
        monitor.cpuMillis(),
        monitor.wallMillis(),
        monitor.usage().peakMemoryKib(),
        shared,
        monitor.breaches(),
        exitStatus,
        report.crash,
        report.inputUntouched,
        folder.output(),
        folder.ignoredOutput(),
        standardError,
        trouble);
  }

  private String failureReason() throws IOException, InterruptedException {
    kill();
    String log = folder.logTail();
    int messages = log.indexOf("<tty>");
    String printed =
        process.standardError()
            + "\n"
            + folder.output().head(1_000)
            + "\n"
            + (messages < 0 ? "" : log.substring(messages).replaceAll("<[^>]*>", ""));
    String words =
        String.join("; ", printed.lines().filter(line -> !line.isBlank()).limit(3).toList());
    return words.isEmpty() ? "it printed no message" : Words.abridge(words, 300);
  }

  /** Any thread may call this, at any time. */
  void kill() {
    folder.kill();
  }

  @Override
  public void close() {
    folder.close();
  }

  /** What the child has said during one run. The program can forge it, so it is read with care. */
  private static final class ChildReport {
    boolean started;
    boolean exiting;
    boolean diskFull;
    boolean inputUntouched;
    @Nullable Crash crash;
    @Nullable String sharedErrors;

    /** Returns the kind of the message, or "" for none. */
    String take(List<String> message) {
      String kind = message.isEmpty() ? "" : message.get(0);
      if (kind.equals(Protocol.STARTED)) {
        started = true;
      } else if (kind.equals(Protocol.DISK_FULL)) {
        diskFull = true;
      } else if (kind.equals(Protocol.EXITING)) {
        exiting = true;
        inputUntouched = message.contains("true");
      } else if (kind.equals(Protocol.DONE) && message.size() == 2) {
        sharedErrors = message.get(1);
      } else if (kind.equals(Protocol.CRASHED) && message.size() >= 4) {
        Crash next = toCrash(message);
        crash = crash == null || (next.outOfMemory() && !crash.outOfMemory()) ? next : crash;
      }
      return kind;
    }

    private static Crash toCrash(List<String> message) {
      List<Frame> frames = new ArrayList<>();
      for (int i = 4; i + 1 < message.size(); i += 2) {
        if (message.get(i + 1).matches("\\d{1,9}")) {
          frames.add(new Frame(message.get(i), Integer.parseInt(message.get(i + 1))));
        }
      }
      return new Crash(message.get(1), message.get(2), message.get(3).equals("true"), frames);
    }
  }
}
