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

  private final JvmFolder folder;
  private final ControlSocket control;
  private final Supervised process;
  private final Limits limits;
  private final Jit jit;
  private Usage atReady = new Usage(0, 0, 0);
  private Usage latest = atReady;
  private boolean loaded;
  private boolean killed;

  /** Starts the JVM and returns at once. */
  ChildJvm(Platform.Launch launch, JvmFolder folder, Limits limits, Jit jit) throws IOException {
    this.folder = folder;
    this.jit = jit;
    this.limits = limits;
    this.control = new ControlSocket(folder.socket());
    try {
      this.process = launch.start(folder, limits, jit);
    } catch (IOException | RuntimeException e) {
      control.close();
      throw e;
    }
  }

  Limits limits() {
    return limits;
  }

  /** Waits until the JVM is up, or throws with what it or its sandbox said. */
  void awaitReady() throws IOException, InterruptedException {
    long deadline = System.nanoTime() + START_MILLIS * 1_000_000;
    while (!control.receive(Watch.SAMPLE_MILLIS).contains(Protocol.READY)) {
      if (hasEnded() || System.nanoTime() > deadline) {
        throw new IOException(lastWords());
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
    Watch watch = begin(Protocol.RUN_ALONE, program, input, arguments);
    Heard heard = new Heard();
    OptionalInt status = OptionalInt.empty();
    while (status.isEmpty() && watch.breaches().isEmpty()) {
      List<String> message = control.receive(Watch.SAMPLE_MILLIS);
      if (heard.take(message).equals(Protocol.EXITING)) {
        process.discover();
        watch.sample();
        release();
      }
      watch.sampleIfDue();
      status = process.exitStatus();
    }
    watch.sample();
    kill();
    for (List<String> late = control.receive(1); !late.isEmpty(); late = control.receive(1)) {
      heard.take(late);
    }
    int exitStatus = status.orElse(0);
    if (!heard.started && watch.breaches().isEmpty()) {
      throw new JudgeFaultException("the JVM could not load the program: " + lastWords());
    }
    watch.note(Breach.HEAP, exitStatus != 0 && folder.logTail().contains(OUT_OF_HEAP));
    watch.lookForTrouble();
    String trouble = watch.trouble();
    if (exitStatus == KILLED && !heard.exiting && watch.breaches().isEmpty()) {
      trouble = "something outside Grundy killed the program, perhaps for want of memory";
    }
    return facts(watch, heard, /* shared= */ false, exitStatus, process.standardError(), trouble);
  }

  /**
   * Runs the program and keeps the JVM. Gives nothing, and leaves the JVM unfit for more, if the
   * JVM's totals pass half of a limit, or the run is too long for a quick JVM.
   */
  Optional<RunFacts> runShared(Program program, Bytes input, List<String> arguments)
      throws IOException, InterruptedException {
    Watch watch = begin(Protocol.RUN_SHARED, program, input, arguments);
    Heard heard = new Heard();
    while (heard.sharedErrors == null) {
      String kind = heard.take(control.receive(Watch.SAMPLE_MILLIS));
      if (kind.equals(Protocol.DONE)) {
        watch.sample();
      } else {
        watch.sampleIfDue();
      }
      latest = watch.usage();
      if (!isFarFromLimits(watch) || (kind.isEmpty() && hasEnded())) {
        return Optional.empty();
      }
    }
    return Optional.of(facts(watch, heard, /* shared= */ true, 0, heard.sharedErrors, null));
  }

  private boolean isFarFromLimits(Watch watch) {
    return watch.breaches().isEmpty()
        && (jit == Jit.FULL || watch.cpuMillis() <= Jit.LONGEST_QUICK_MILLIS)
        && usedCpuMillis() + watch.idleMillis() < limits.cpuMillis() / 2
        && latest.peakMemoryKib() - atReady.peakMemoryKib() < limits.memoryMib() * 1024L / 2;
  }

  private Watch begin(String kind, Program program, Bytes input, List<String> arguments)
      throws IOException {
    if (!loaded) {
      folder.writeProgram(program);
      loaded = true;
    }
    folder.prepareRun(input);
    List<String> command = new ArrayList<>(List.of(kind, program.mainClass()));
    command.addAll(arguments);
    Watch watch = new Watch(process, folder, limits, latest);
    control.send(command);
    return watch;
  }

  private void release() {
    try {
      control.send(List.of(Protocol.MEASURED));
    } catch (IOException halted) {
      // Another of the program's threads halted the JVM, so nothing waits for the answer.
    }
  }

  private RunFacts facts(
      Watch watch,
      Heard heard,
      boolean shared,
      int exitStatus,
      String standardError,
      @Nullable String trouble) {
    return new RunFacts(
        watch.cpuMillis(),
        watch.wallMillis(),
        watch.usage().peakMemoryKib(),
        shared,
        watch.breaches(),
        exitStatus,
        heard.crash,
        heard.inputUntouched,
        folder.output(),
        folder.ignoredOutput(),
        standardError,
        trouble);
  }

  private String lastWords() throws IOException, InterruptedException {
    kill();
    String log = folder.logTail();
    int messages = log.indexOf("<tty>");
    String said =
        process.standardError()
            + "\n"
            + folder.output().head(1_000)
            + "\n"
            + (messages < 0 ? "" : log.substring(messages).replaceAll("<[^>]*>", ""));
    String words =
        String.join("; ", said.lines().filter(line -> !line.isBlank()).limit(3).toList());
    return words.isEmpty() ? "it ended without a word" : Words.abridge(words, 300);
  }

  /** Any thread may call this, at any time. */
  synchronized void kill() {
    if (!killed) {
      killed = true;
      process.kill();
    }
  }

  @Override
  public void close() {
    kill();
    try (folder) {
      control.close();
    } catch (IOException e) {
      // The workspace is deleted as a whole at the end, and nothing more can be done here.
    }
  }

  /** What the child has said during one run. The program can forge it, so it is read with care. */
  private static final class Heard {
    boolean started;
    boolean exiting;
    boolean inputUntouched;
    @Nullable Crash crash;
    @Nullable String sharedErrors;

    /** Returns the kind of the message, or "" for none. */
    String take(List<String> message) {
      String kind = message.isEmpty() ? "" : message.get(0);
      if (kind.equals(Protocol.STARTED)) {
        started = true;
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
