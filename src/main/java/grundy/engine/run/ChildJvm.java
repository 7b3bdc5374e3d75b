package grundy.engine.run;

import grundy.engine.process.Supervised;
import grundy.engine.process.Supervised.Usage;
import grundy.engine.rewrite.Program;
import grundy.engine.run.RunFacts.Breach;
import grundy.engine.run.child.Protocol;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One JVM, from its start to its death. It runs a program once alone, or many times shared. */
final class ChildJvm implements AutoCloseable {
  private static final long START_MILLIS = 60_000;
  private static final long STACK_MILLIS = 700;
  static final Set<Breach> OUT_OF_TIME = Set.of(Breach.CPU, Breach.IDLE, Breach.DEADLOCK);

  /** Between tests, JUnit itself takes some time. */
  private static final long MIN_SET_UP_MILLIS = 1_000;

  private static final int KILLED = 128 + 9;
  private static final String OUT_OF_HEAP = "Terminating due to java.lang.OutOfMemoryError";

  /** A run in a shared JVM, which has no facts if it was given up. */
  record SharedRun(Optional<RunFacts> facts, boolean outOfTime) {
    static final SharedRun NONE = new SharedRun(Optional.empty(), false);
  }

  private final RunFolder folder;
  private final ControlSocket control;
  private final Supervised process;
  private final Limits limits;
  private final JvmKind kind;
  private Usage atReady = new Usage(0, 0, 0);
  private Usage latest = atReady;
  private @Nullable Program loaded;
  private boolean rehearsed;

  /** Starts the JVM and returns at once. */
  ChildJvm(Platform.Launch launch, RunFolder folder, Limits limits, JvmKind kind)
      throws IOException {
    this.folder = folder;
    this.limits = limits;
    this.kind = kind;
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
    folder.prepareRun(Bytes.of(""), CaseSetup.NONE);
  }

  /** Waits until the JVM is up, or throws with what it or its sandbox said. */
  void awaitReady() throws IOException, InterruptedException {
    await(Protocol.READY);
  }

  private void await(String message) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + START_MILLIS * 1_000_000;
    while (!control.receive(RunMonitor.SAMPLE_MILLIS).contains(message)) {
      if (hasEnded() || System.nanoTime() > deadline) {
        throw new IOException(failureReason());
      }
    }
    process.discover();
    process.sample();
    atReady = process.sample();
    latest = atReady;
  }

  boolean suits(Limits wanted, JvmKind wantedKind) {
    return kind == wantedKind && limits.sameAs(wanted);
  }

  boolean hasEnded() {
    try {
      return process.exitStatus().isPresent();
    } catch (IOException supervisorGone) {
      return true;
    }
  }

  /** For a spare. Only the first call does anything. */
  synchronized void rehearse() {
    if (!rehearsed && loaded == null) {
      rehearsed = true;
      tell(List.of(Protocol.REHEARSE));
    }
  }

  /** The CPU time of all runs so far, and of a rehearsal. */
  private long usedCpuMillis() {
    return latest.cpuMillis() - atReady.cpuMillis();
  }

  /** How far the peak has risen since the JVM was ready. */
  long usedMemoryKib() {
    return latest.peakMemoryKib() - atReady.peakMemoryKib();
  }

  ActiveRun startAlone(Program program, Bytes input, CaseSetup setup) throws IOException {
    // What the JVM used while it waited as a spare is not the program's.
    latest = process.sample();
    folder.writeFiles(setup.filesWith(input));
    String command = setup.readOnly() ? Protocol.RUN_READ_ONLY : Protocol.RUN_ALONE;
    return new Alone(begin(command, program, input, setup, limits));
  }

  /** Runs the program within {@code ofRun}, which may allow less time than the JVM's own limits. */
  SharedRun runShared(
      Program program, Bytes input, CaseSetup setup, Limits ofRun, SharingPolicy policy)
      throws IOException, InterruptedException {
    folder.writeFiles(setup.files());
    RunMonitor monitor = begin(Protocol.RUN_SHARED, program, input, setup, ofRun);
    ChildReport report = new ChildReport();
    while (report.sharedErrors == null) {
      String heard = report.take(control.receive(RunMonitor.SAMPLE_MILLIS));
      if (heard.equals(Protocol.DONE)) {
        monitor.sample();
      } else {
        monitor.sampleIfDue();
      }
      latest = monitor.usage();
      if (!policy.mayContinue(monitor, usedCpuMillis(), usedMemoryKib())
          || report.trespass != null
          || (heard.isEmpty() && hasEnded())) {
        return new SharedRun(Optional.empty(), monitor.breaches().contains(Breach.CPU));
      }
    }
    RunFacts facts =
        facts(
            monitor,
            report,
            /* shared= */ true,
            report.exitStatus,
            report.sharedErrors,
            trouble(monitor, report));
    return new SharedRun(Optional.of(facts), false);
  }

  /**
   * Runs a set of tests in a JVM that was told to open them, and measures each by itself. The facts
   * are those of the last stretch, and the JVM is dead unless the report is done.
   */
  RunFacts runTests(
      Program program, Bytes listed, Map<String, Bytes> files, Limits ofTest, TestReport tests)
      throws IOException, InterruptedException {
    if (loaded == null) {
      await(Protocol.STARTED);
      folder.writeFiles(files);
    }
    begin(Protocol.RUN_TESTS, program, listed, CaseSetup.NONE, limits);
    Limits ofSetUp = ofTest.withCpuMillis(Math.max(ofTest.cpuMillis(), MIN_SET_UP_MILLIS));
    Supplier<RunMonitor> stretch =
        () ->
            new RunMonitor(
                process, folder, tests.running < 0 ? ofSetUp : ofTest, true, process.sample());
    Alone run = new Alone(stretch.get());
    run.report.started = true;
    run.overhear =
        message -> run.monitor = tests.take(message, run.monitor) ? stretch.get() : run.monitor;
    while (!tests.done) {
      if (!run.poll()) {
        return run.finish();
      }
    }
    if (run.report.trespass != null) {
      run.monitor.note(Breach.TRESPASS, true);
      run.report.crash = run.report.trespass;
    }
    return facts(
        run.monitor, run.report, /* shared= */ true, 0, "", trouble(run.monitor, run.report));
  }

  private static @Nullable String trouble(RunMonitor monitor, ChildReport report) {
    return report.diskFull ? RunFolder.DISK_FULL : monitor.trouble();
  }

  @SuppressWarnings("ReferenceEquality")
  private RunMonitor begin(
      String order, Program program, Bytes input, CaseSetup setup, Limits ofRun)
      throws IOException {
    synchronized (this) {
      if (program != loaded) {
        folder.writeProgram(program);
        if (loaded != null) {
          control.send(List.of(Protocol.NEXT_PROGRAM));
        } else if (rehearsed) {
          // The rehearsal's time counts as the JVM's, since it has warmed it.
          latest = process.sample();
          atReady = new Usage(atReady.cpuMillis(), latest.peakMemoryKib(), latest.tasks());
        }
        loaded = program;
      }
    }
    folder.prepareRun(input, setup);
    List<String> command =
        new ArrayList<>(
            List.of(order, program.mainClass(), setup.named().output(), "" + setup.errorsCount()));
    command.addAll(setup.arguments());
    RunMonitor monitor = new RunMonitor(process, folder, ofRun, /* jvm= */ true, latest);
    control.send(command);
    return monitor;
  }

  void tell(List<String> message) {
    try {
      control.send(message);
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
        report.commonestStack(),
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

  /** The run of the JVM's only program. */
  private final class Alone implements ActiveRun {
    private final ChildReport report = new ChildReport();
    private RunMonitor monitor;
    private Consumer<List<String>> overhear = message -> {};
    private OptionalInt status = OptionalInt.empty();

    Alone(RunMonitor monitor) {
      this.monitor = monitor;
    }

    @Override
    public RunMonitor monitor() {
      return monitor;
    }

    @Override
    public boolean poll() throws IOException, InterruptedException {
      List<String> message = control.receive(RunMonitor.SAMPLE_MILLIS);
      overhear.accept(message);
      if (report.take(message).equals(Protocol.EXITING)) {
        process.discover();
        monitor.sample();
        tell(List.of(Protocol.MEASURED));
      }
      monitor.sampleIfDue();
      status = process.exitStatus();
      return status.isEmpty() && monitor.breaches().isEmpty();
    }

    @Override
    public RunFacts finish() throws IOException, InterruptedException {
      monitor.sample();
      if (status.isEmpty() && !Collections.disjoint(monitor.breaches(), OUT_OF_TIME)) {
        sampleStacks();
      }
      kill();
      monitor.countErrors();
      for (List<String> late = control.receive(1); !late.isEmpty(); late = control.receive(1)) {
        overhear.accept(late);
        report.take(late);
      }
      int exitStatus = status.orElse(0);
      if (!report.started && status.isPresent() && monitor.breaches().isEmpty()) {
        throw new JudgeFaultException("the JVM could not load the program: " + failureReason());
      }
      monitor.note(Breach.HEAP, exitStatus != 0 && folder.logTail().contains(OUT_OF_HEAP));
      if (report.wasStopped(exitStatus)) {
        monitor.note(Breach.TRESPASS, true);
        report.crash = report.trespass;
      }
      String trouble = trouble(monitor, report);
      if (exitStatus == KILLED && !report.exiting && monitor.breaches().isEmpty()) {
        trouble = "something outside Grundy killed the program, perhaps for want of memory";
      }
      return facts(
          monitor, report, /* shared= */ false, exitStatus, process.standardError(), trouble);
    }

    /** The measurements are final by now, so this changes no verdict. */
    private void sampleStacks() throws IOException, InterruptedException {
      report.stacks.clear();
      tell(List.of(Protocol.SAMPLE_STACKS));
      long deadline = System.nanoTime() + STACK_MILLIS * 1_000_000;
      while (report.stacks.size() < Protocol.STACK_SAMPLES
          && !report.exiting
          && System.nanoTime() < deadline) {
        report.take(control.receive(RunMonitor.SAMPLE_MILLIS));
      }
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
}
