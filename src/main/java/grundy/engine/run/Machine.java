package grundy.engine.run;

import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * This machine as a place to run programs. It owns every JVM and temporary file, and removes them
 * when it is closed or the judge is interrupted. It is safe to share between threads.
 */
public final class Machine implements AutoCloseable {
  private static final int MAX_SPARES = 8;

  private record Spare(Limits limits, Jit jit, FutureTask<ChildJvm> jvm) {
    /** A record's own equals takes tens of milliseconds to link. */
    boolean suits(Limits wanted, Jit wantedJit) {
      return jit == wantedJit
          && limits.cpuMillis() == wanted.cpuMillis()
          && limits.memoryMib() == wanted.memoryMib()
          && limits.outputBytes() == wanted.outputBytes();
    }
  }

  private record Choice(Platform.Launch launch, Confinement confinement) {}

  private final SandboxMode mode;
  private final Map<String, String> environment;
  private final Platform platform;
  private final Workspace workspace;
  private final Set<ChildJvm> living = ConcurrentHashMap.newKeySet();
  private final List<Spare> spares = new ArrayList<>();
  private final Object choosing = new Object();
  private final Thread onShutdown = new Thread(this::release, "grundy-cleanup");
  private volatile @Nullable Choice choice;
  private volatile boolean closed;

  /**
   * @param environment the judge's own, for PATH, TMPDIR and GRUNDY_PLATFORM
   * @param classArchive a class-data archive of JDK classes, to start JVMs sooner
   */
  public Machine(SandboxMode mode, Map<String, String> environment, Optional<Path> classArchive) {
    this.mode = mode;
    this.environment = environment;
    this.platform = Platform.of(environment);
    String named = environment.getOrDefault("TMPDIR", "");
    Path temporary = Path.of(named.isEmpty() ? System.getProperty("java.io.tmpdir") : named);
    try {
      this.workspace = new Workspace(temporary.toAbsolutePath(), classArchive);
    } catch (IOException e) {
      throw new JudgeFaultException(
          "cannot write in the temporary folder "
              + temporary
              + ": "
              + Reasons.of(e)
              + "; set TMPDIR to a folder that has room",
          e);
    }
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      release();
    }
  }

  /** A runner for one thread's use. With {@code share}, its runs may share a JVM. */
  public Runner open(Program program, Limits limits, boolean share) {
    return new Runner(this, program, limits, share && Sharing.isSafe(program));
  }

  /** Starts JVMs in the background, until this many are waiting for shared runs, or fresh ones. */
  public void warmUp(Limits limits, int count, boolean share) {
    Jit jit = Jit.firstFor(share);
    synchronized (spares) {
      long waiting = spares.stream().filter(spare -> spare.suits(limits, jit)).count();
      for (; waiting < Math.min(count, MAX_SPARES) && !closed; waiting++) {
        FutureTask<ChildJvm> jvm = new FutureTask<>(() -> start(limits, jit));
        spares.add(new Spare(limits, jit, jvm));
        inBackground(jvm);
      }
      while (spares.size() > MAX_SPARES) {
        Spare oldest = spares.remove(0);
        inBackground(new FutureTask<>(() -> discard(oldest.jvm().get())));
      }
    }
  }

  /**
   * What holds here, found by starting a JVM if none has been started yet.
   *
   * @throws UnusableInputException if a sandbox is required and none works
   */
  public Confinement confinement(Limits limits) throws InterruptedException {
    if (choice == null) {
      Jit jit;
      synchronized (spares) {
        jit = spares.isEmpty() ? Jit.QUICK : spares.get(0).jit();
      }
      ChildJvm first = take(limits, jit);
      FutureTask<ChildJvm> ready = new FutureTask<>(() -> first);
      ready.run();
      synchronized (spares) {
        spares.add(0, new Spare(limits, jit, ready));
      }
    }
    return Objects.requireNonNull(choice).confinement();
  }

  /** For a problem's own programs, which are confined if submissions are. */
  public Toolbox newToolbox(Limits ofSubmission) throws InterruptedException {
    return new Toolbox(confinement(ofSubmission).confined(), environment);
  }

  /** A JVM that is ready, and has run nothing. */
  ChildJvm take(Limits limits, Jit jit) throws InterruptedException {
    Spare spare = takeSpare(limits, jit);
    if (spare != null) {
      try {
        ChildJvm jvm = spare.jvm().get();
        if (!jvm.hasEnded()) {
          return jvm;
        }
        discard(jvm);
      } catch (ExecutionException e) {
        // Starting another on this thread says why, if it fails too.
      } catch (InterruptedException e) {
        synchronized (spares) {
          spares.add(spare);
        }
        throw e;
      }
    }
    return start(limits, jit);
  }

  private @Nullable Spare takeSpare(Limits limits, Jit jit) {
    synchronized (spares) {
      for (Iterator<Spare> each = spares.iterator(); each.hasNext(); ) {
        Spare spare = each.next();
        if (spare.suits(limits, jit)) {
          each.remove();
          return spare;
        }
      }
      return null;
    }
  }

  boolean discard(ChildJvm jvm) {
    jvm.close();
    return living.remove(jvm);
  }

  /** A run that this machine's closing cut short has no facts. */
  void checkOpen() {
    if (closed) {
      throw new CancellationException("the judge is shutting down");
    }
  }

  private ChildJvm start(Limits limits, Jit jit) throws InterruptedException {
    try {
      Choice chosen;
      synchronized (choosing) {
        chosen = choice;
        if (chosen == null) {
          return chooseByTrying(limits, jit);
        }
      }
      return start(chosen.launch(), limits, jit);
    } catch (IOException e) {
      checkOpen();
      throw new JudgeFaultException("cannot start a JVM for the program: " + Reasons.of(e), e);
    }
  }

  private ChildJvm chooseByTrying(Limits limits, Jit jit) throws IOException, InterruptedException {
    inBackground(workspace::sweepAbandoned);
    String failure = "";
    for (Platform.Launch launch :
        mode == SandboxMode.OFF
            ? List.<Platform.Launch>of()
            : platform.confinedLaunches(workspace)) {
      try {
        ChildJvm jvm = start(launch, limits, jit);
        choice = new Choice(launch, launch.confinement());
        return jvm;
      } catch (IOException | JudgeFaultException e) {
        failure = "Bubblewrap cannot start (" + Reasons.of(e) + "). ";
      }
    }
    // This comes before the refusal, so that a JVM that cannot start is not blamed on the sandbox.
    Platform.Launch launch = platform.unconfinedLaunch();
    ChildJvm jvm = start(launch, limits, jit);
    if (mode == SandboxMode.REQUIRED) {
      discard(jvm);
      throw new UnusableInputException(
          "a sandbox is required, and nothing here can confine the code. "
              + failure
              + platform.confinementCure());
    }
    List<String> notes = new ArrayList<>();
    if (mode == SandboxMode.AUTO) {
      notes.add(
          "The run is unconfined: the code can do whatever you can. "
              + failure
              + platform.confinementCure());
    }
    notes.addAll(launch.confinement().notes());
    choice =
        new Choice(launch, new Confinement(false, launch.confinement().measuresMemory(), notes));
    return jvm;
  }

  private ChildJvm start(Platform.Launch launch, Limits limits, Jit jit)
      throws IOException, InterruptedException {
    ChildJvm jvm = spawn(launch, limits, jit);
    try {
      jvm.awaitReady();
      return jvm;
    } catch (IOException | InterruptedException | RuntimeException e) {
      discard(jvm);
      throw e;
    }
  }

  /** Under the lock that {@link #release} takes, so that no JVM or file appears after it. */
  private ChildJvm spawn(Platform.Launch launch, Limits limits, Jit jit) throws IOException {
    synchronized (living) {
      checkOpen();
      JvmFolder folder = workspace.newJvmFolder();
      try {
        ChildJvm jvm = new ChildJvm(launch, folder, limits, jit);
        living.add(jvm);
        return jvm;
      } catch (IOException | RuntimeException e) {
        folder.close();
        throw e;
      }
    }
  }

  private static void inBackground(Runnable task) {
    Thread thread = new Thread(task, "grundy-spare");
    thread.setDaemon(true);
    thread.start();
  }

  private void release() {
    closed = true;
    synchronized (living) {
      living.forEach(this::discard);
      workspace.close();
    }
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
