package grundy.engine.compile;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.Compilation.Failed;
import grundy.engine.rewrite.Program;
import grundy.engine.run.Machine;
import grundy.io.Encoding;
import grundy.io.JudgeFaultException;
import grundy.io.Threads;
import grundy.io.UnusableInputException;
import grundy.problem.CompileLimits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Compiles submissions, one at a time, in another JVM that stays warm. Safe to share. */
public final class SourceCompiler implements AutoCloseable {
  private final List<String> wrapper;
  private final List<String> extraJvmOptions;

  /** Held for a whole exchange with the JVM, while {@code this} guards the fields below. */
  private final Object turn = new Object();

  private CompilerJvm jvm;

  /** The JVM for the last limits that a problem stated, and those limits. */
  private @Nullable CompilerJvm limited;

  private CompileLimits ofLimited = CompileLimits.DEFAULT;
  private boolean closed;

  private SourceCompiler(List<String> wrapper, List<String> extraJvmOptions) {
    this.wrapper = wrapper;
    this.extraJvmOptions = List.copyOf(extraJvmOptions);
    this.jvm = new CompilerJvm(wrapper, extraJvmOptions);
  }

  /** Spawns the JVM and returns at once; the JVM warms up until a request comes. */
  public static SourceCompiler start(List<String> extraJvmOptions) {
    return new SourceCompiler(List.of(), extraJvmOptions);
  }

  /**
   * Another like this, which is confined as the machine's runs are. It sees no file but the JDK's,
   * Grundy's and the tests' libraries.
   */
  public SourceCompiler startConfined(Machine machine) throws InterruptedException {
    return new SourceCompiler(
        machine.showingOnly(CompilerJvm.ownFiles(extraJvmOptions)), extraJvmOptions);
  }

  /**
   * An interrupted call returns at once. The JVM finishes the abandoned source, within its limits,
   * since that is nearly always quicker than warming up a new one.
   *
   * @throws UnusableInputException if --main or --method names nothing, or there is no compiler
   * @throws JudgeFaultException if the JVM cannot start, or dies twice through no fault of the
   *     source
   */
  public Compilation compile(Submission submission, EntryChoice choice)
      throws InterruptedException {
    return compile(submission, choice, CompileLimits.DEFAULT);
  }

  /** The same, within the limits that a problem states. */
  public Compilation compile(Submission submission, EntryChoice choice, CompileLimits limits)
      throws InterruptedException {
    return completed(
        ask(new Wire.Request(submission.withResources(Map.of()), choice, null), limits)
            .compilation(),
        submission);
  }

  /** Builds a submission with a teacher's tests, or lists them. */
  public Wire.Reply compile(Submission submission, TestSources tests, List<String> forbidden)
      throws InterruptedException {
    EntryChoice choice = new EntryChoice(null, null, null, forbidden);
    Wire.Reply reply =
        ask(
            new Wire.Request(submission.withResources(Map.of()), choice, tests),
            CompileLimits.DEFAULT);
    if (reply.listing() != null) {
      return reply;
    }
    Compilation built = completed(reply.compilation(), submission);
    return built instanceof Compiled compiled
        ? Wire.Reply.of(compiled, reply.unbuilt())
        : Wire.Reply.of(built);
  }

  private Wire.Reply ask(Wire.Request request, CompileLimits limits) throws InterruptedException {
    // Reading a pipe cannot be interrupted, so another thread does it.
    FutureTask<Wire.Reply> task = new FutureTask<>(() -> within(limits, request));
    Threads.start("compile", () -> takeTurn(task));
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof UnusableInputException unusable) {
        throw unusable;
      } else if (e.getCause() instanceof JudgeFaultException fault) {
        throw fault;
      }
      throw new JudgeFaultException("compiling failed: " + e.getCause(), e);
    } finally {
      task.cancel(false);
    }
  }

  /** For a judge that stays: the JVM spends its idle time on warming up. */
  public synchronized void prepare() {
    jvm.prepare();
  }

  private void takeTurn(Runnable task) {
    synchronized (turn) {
      task.run();
    }
  }

  /** With what the compiler is not told of: the submission's resources, and a doubtful encoding. */
  private static Compilation completed(Compilation first, Submission submission) {
    if (first instanceof Compiled code && !submission.resources().isEmpty()) {
      Program program =
          new Program(
              code.program().classes(),
              code.program().mainClass(),
              DataFiles.onClassPath(submission.resources(), code.sources()));
      return new Compiled(
          program, code.sources(), code.adaptations(), code.fileByClass(), code.method());
    }
    String doubt = submission.encodingDoubt();
    if (doubt != null && first instanceof Failed failed && !failed.errors().isEmpty()) {
      String message = failed.message() + " " + doubt + "; " + Encoding.CURE + ".";
      return new Failed(message, failed.errors(), failed.sources(), failed.adaptations());
    }
    return first;
  }

  /** Wider limits need a JVM of their own only for a source that ends the usual one. */
  private Wire.Reply within(CompileLimits limits, Wire.Request request)
      throws InterruptedException {
    if (limits.cover(CompileLimits.DEFAULT)) {
      Wire.Reply usual = exchange(request);
      if (CompileLimits.DEFAULT.cover(limits) || isUsualJvmAlive()) {
        return usual;
      }
    }
    return limitedJvm(limits).compile(request);
  }

  private synchronized boolean isUsualJvmAlive() {
    return jvm.isAlive();
  }

  private synchronized CompilerJvm limitedJvm(CompileLimits limits) {
    checkOpen();
    if (limited == null || !limited.isAlive() || !limits.equals(ofLimited)) {
      Optional.ofNullable(limited).ifPresent(CompilerJvm::kill);
      limited = new CompilerJvm(wrapper, CompilerJvm.optionsFor(limits));
      ofLimited = limits;
    }
    return limited;
  }

  private void checkOpen() {
    if (closed) {
      throw new JudgeFaultException("the compiler was shut down");
    }
  }

  private Wire.Reply exchange(Wire.Request request) throws InterruptedException {
    try {
      return jvm(false).compile(request);
    } catch (JudgeFaultException firstDeath) {
      return jvm(true).compile(request);
    }
  }

  private synchronized CompilerJvm jvm(boolean fresh) {
    checkOpen();
    if (fresh || !jvm.isAlive()) {
      jvm.kill();
      jvm = new CompilerJvm(wrapper, extraJvmOptions);
    }
    return jvm;
  }

  /** Kills the JVM. */
  @Override
  public synchronized void close() {
    closed = true;
    Optional.ofNullable(limited).ifPresent(CompilerJvm::kill);
    jvm.kill();
  }
}
