package grundy.engine.run;

import grundy.engine.process.Confinement;
import grundy.engine.process.SandboxMode;
import grundy.engine.rewrite.AccessGuards;
import grundy.engine.rewrite.Program;
import grundy.io.FileTree;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Threads;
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
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * This machine as a place to run programs and tools. It finds out how they can be confined, and
 * keeps spare JVMs. Closing it ends every run. It is safe to share between threads.
 */
public final class Machine implements AutoCloseable {
  private static final int MAX_SPARES = 8;
  private static final int PLAIN_SPARES = 2;

  private record Spare(Limits limits, JvmKind kind, FutureTask<ChildJvm> jvm) {
    boolean suits(Limits wanted, JvmKind wantedKind) {
      return kind == wantedKind && limits.sameAs(wanted);
    }

    /** In the background, and not at all if it fails to start. */
    void onceStarted(Consumer<ChildJvm> action) {
      Threads.start(
          "spare",
          new FutureTask<>(
              () -> {
                action.accept(jvm.get());
                return null;
              }));
    }
  }

  private record Choice(Platform.Launch launch, Confinement confinement) {}

  private final SandboxMode mode;
  private final Map<String, String> environment;
  private final Platform platform;
  private final Workspace workspace;
  private final Libraries libraries;
  private final List<Spare> spares = new ArrayList<>();
  private final Object choosing = new Object();
  private volatile @Nullable Choice choice;

  /**
   * @param environment the judge's own, for PATH, TMPDIR and GRUNDY_PLATFORM
   * @param classArchive a class-data archive of JDK classes, to start JVMs sooner
   */
  public Machine(SandboxMode mode, Map<String, String> environment, Optional<Path> classArchive) {
    this.mode = mode;
    this.environment = environment;
    this.platform = Platform.of(environment);
    Path temporary = FileTree.temporaryFolder(environment);
    try {
      this.workspace = new Workspace(temporary.toAbsolutePath(), classArchive);
      this.libraries = new Libraries(workspace);
    } catch (IOException e) {
      throw new JudgeFaultException(
          "cannot write in the temporary folder "
              + temporary
              + ": "
              + Reasons.of(e)
              + "; set TMPDIR to a folder that has room",
          e);
    }
  }

  /** Starts JVMs in the background, until this many are waiting for shared runs, or fresh ones. */
  public void warmUp(Limits limits, int count, boolean share) {
    JvmKind kind = SharingPolicy.firstKind(share);
    synchronized (spares) {
      for (int waiting = countSpares(limits, share);
          waiting < Math.min(count, MAX_SPARES);
          waiting++) {
        FutureTask<ChildJvm> jvm = new FutureTask<>(() -> start(limits, kind));
        spares.add(new Spare(limits, kind, jvm));
        Threads.start("spare", jvm);
      }
      while (spares.size() > MAX_SPARES) {
        spares.remove(0).onceStarted(ChildJvm::close);
      }
    }
  }

  public int countSpares(Limits limits, boolean share) {
    synchronized (spares) {
      return (int)
          spares.stream()
              .filter(spare -> spare.suits(limits, SharingPolicy.firstKind(share)))
              .count();
    }
  }

  /**
   * For a judge that stays, while it is idle: JVMs for the next grading that warm up meanwhile, and
   * plain ones to confirm a failure and its shrunk input.
   */
  public void prepare(Limits limits, int count) {
    warmUp(limits, count, /* share= */ true);
    warmUp(limits, PLAIN_SPARES, /* share= */ false);
    synchronized (spares) {
      for (Spare spare : spares) {
        if (SharingPolicy.mayRehearse(spare.kind(), spare.limits())) {
          spare.onceStarted(ChildJvm::rehearse);
        }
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
      JvmKind kind;
      synchronized (spares) {
        kind = spares.isEmpty() ? SharingPolicy.firstKind(true) : spares.get(0).kind();
      }
      ChildJvm first = take(limits, kind);
      FutureTask<ChildJvm> ready = new FutureTask<>(() -> first);
      ready.run();
      synchronized (spares) {
        spares.add(0, new Spare(limits, kind, ready));
      }
    }
    return Objects.requireNonNull(choice).confinement();
  }

  /**
   * What goes before the command of a JVM that is to see the JDK, the libraries and these files
   * alone, if runs are confined.
   */
  public List<String> showingOnly(List<Path> files) throws InterruptedException {
    return launch(Limits.DEFAULT)
        .showingOnly(Stream.concat(files.stream(), Stream.of(libraries.folder())).toList());
  }

  public Libraries libraries() {
    return libraries;
  }

  /** How programs are started here. A JVM that is started to find that out gets these limits. */
  Platform.Launch launch(Limits limits) throws InterruptedException {
    confinement(limits);
    return Objects.requireNonNull(choice).launch();
  }

  String searchPath() {
    return environment.getOrDefault("PATH", "");
  }

  /** The program as a fresh JVM runs it: with guards, where a sandbox is wanted and none works. */
  Program guarded(Program program, Limits limits) throws InterruptedException {
    if (mode != SandboxMode.AUTO || confinement(limits).confined()) {
      return program;
    }
    try {
      return AccessGuards.guarded(program);
    } catch (IllegalArgumentException | IndexOutOfBoundsException newerThanAsmOrTooLarge) {
      throw unconfinedRefusal("the program is too large to guard, and was not run");
    }
  }

  /** For a program that may not run, or go on, without a sandbox. The reason is a clause. */
  UnusableInputException unconfinedRefusal(String reason) {
    return new UnusableInputException(
        reason
            + ", since there is no sandbox here. If you trust the code, --sandbox off lifts the guard. Or confine it. "
            + platform.confinementAdvice());
  }

  /** A JVM that is ready, and has run nothing. */
  ChildJvm take(Limits limits, JvmKind kind) throws InterruptedException {
    Spare spare = takeSpare(limits, kind);
    if (spare != null) {
      try {
        ChildJvm jvm = spare.jvm().get();
        if (!jvm.hasEnded()) {
          return jvm;
        }
        jvm.close();
      } catch (ExecutionException e) {
        // Starting another on this thread says why, if it fails too.
      } catch (InterruptedException e) {
        synchronized (spares) {
          spares.add(spare);
        }
        throw e;
      }
    }
    return start(limits, kind);
  }

  private @Nullable Spare takeSpare(Limits limits, JvmKind kind) {
    synchronized (spares) {
      for (Iterator<Spare> each = spares.iterator(); each.hasNext(); ) {
        Spare spare = each.next();
        if (spare.suits(limits, kind)) {
          each.remove();
          return spare;
        }
      }
      return null;
    }
  }

  /** A fresh JVM whose standard streams are these pipes, which no spare one has. */
  ChildJvm start(Limits limits, RunFolder.Pipes pipes) throws IOException, InterruptedException {
    Platform.Launch launch = launch(limits);
    RunFolder folder = workspace.newRunFolder();
    folder.use(pipes);
    return start(launch, folder, limits, JvmKind.FRESH);
  }

  Workspace workspace() {
    return workspace;
  }

  void checkOpen() {
    workspace.checkOpen();
  }

  private ChildJvm start(Limits limits, JvmKind kind) throws InterruptedException {
    try {
      Choice chosen;
      synchronized (choosing) {
        chosen = choice;
        if (chosen == null) {
          return chooseByTrying(limits, kind);
        }
      }
      return start(chosen.launch(), workspace.newRunFolder(), limits, kind);
    } catch (IOException e) {
      checkOpen();
      throw new JudgeFaultException("cannot start a JVM for the program: " + Reasons.of(e), e);
    }
  }

  private ChildJvm chooseByTrying(Limits limits, JvmKind kind)
      throws IOException, InterruptedException {
    Threads.start("spare", workspace::sweepAbandoned);
    String failure = "";
    for (Platform.Launch launch :
        mode == SandboxMode.OFF
            ? List.<Platform.Launch>of()
            : platform.confinedLaunches(workspace)) {
      try {
        ChildJvm jvm = start(launch, workspace.newRunFolder(), limits, kind);
        choice = new Choice(launch, launch.confinement());
        return jvm;
      } catch (IOException | JudgeFaultException e) {
        failure = "Bubblewrap cannot start (" + Reasons.of(e) + "). ";
      }
    }
    // This comes before the refusal, so that a JVM that cannot start is not blamed on the sandbox.
    Platform.Launch launch = platform.unconfinedLaunch();
    ChildJvm jvm = start(launch, workspace.newRunFolder(), limits, kind);
    if (mode == SandboxMode.REQUIRED) {
      jvm.close();
      throw new UnusableInputException(
          "a sandbox is required, and nothing here can confine the code. "
              + failure
              + platform.confinementAdvice());
    }
    List<String> notes = new ArrayList<>();
    if (mode == SandboxMode.AUTO) {
      notes.add(
          "The run is unconfined: a guard stops accidents, but the code can get past it. "
              + failure
              + platform.confinementAdvice());
    }
    notes.addAll(launch.confinement().notes());
    choice =
        new Choice(launch, new Confinement(false, launch.confinement().measuresMemory(), notes));
    return jvm;
  }

  private ChildJvm start(Platform.Launch launch, RunFolder folder, Limits limits, JvmKind kind)
      throws IOException, InterruptedException {
    ChildJvm jvm = new ChildJvm(launch, folder, limits, kind);
    try {
      jvm.awaitReady();
      return jvm;
    } catch (IOException | InterruptedException | RuntimeException e) {
      jvm.close();
      throw e;
    }
  }

  @Override
  public void close() {
    workspace.close();
  }
}
