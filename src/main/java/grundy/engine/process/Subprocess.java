package grundy.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.run.child.CappedStream;
import grundy.engine.run.child.Protocol;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Threads;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.Executor;
import org.apache.commons.exec.ProcessDestroyer;
import org.apache.commons.exec.PumpStreamHandler;
import org.jspecify.annotations.Nullable;

/**
 * A process that Commons Exec launches, drains and reaps. Killing is left to the caller, because
 * the library's watchdog sends one SIGTERM to one process.
 */
public final class Subprocess {
  /**
   * Options that spare a short-lived JVM from moving its class archive to a random address, and
   * from asking the system for its free memory after each method that it compiles, and from
   * generating code for reflection.
   */
  public static final List<String> QUICK_START =
      List.of(
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0",
          "-XX:-UseDynamicNumberOfCompilerThreads",
          "-Djdk.reflect.useNativeAccessorOnly=true");

  private static final long DRAIN_MILLIS = 1_000;

  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final CappedStream allErrors = new CappedStream(errors, Protocol.KEPT_ERROR_BYTES);
  private final CompletableFuture<Process> launched = new CompletableFuture<>();
  private final Thread parent;

  private Subprocess(Executor executor, CommandSpec command, @Nullable OutputStream output) {
    Path folder = command.folder();
    executor.setWorkingDirectory(folder == null ? null : folder.toFile());
    executor.setExitValues(null);
    executor.setProcessDestroyer(new LaunchListener());
    executor.setStreamHandler(
        new PumpStreamHandler(output, allErrors) {
          @Override
          public void setProcessInputStream(OutputStream standardInput) {
            // Left open for the caller.
          }
        });
    // This thread lives as long as the process: bubblewrap's --die-with-parent follows it.
    parent = Threads.start("parent", () -> execute(executor, command));
    try {
      launched.join();
    } catch (CompletionException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new JudgeFaultException("cannot start a process: " + Reasons.of(cause), e);
    }
  }

  /** Starts a process whose standard output is dropped. */
  public static Subprocess start(CommandSpec command) {
    return new Subprocess(
        DefaultExecutor.builder().get(), command, OutputStream.nullOutputStream());
  }

  /**
   * Starts a process whose standard output the caller reads. It is closed when the process ends.
   */
  public static Subprocess startPiped(CommandSpec command) {
    return new Subprocess(DefaultExecutor.builder().get(), command, null);
  }

  /** Starts a process whose streams are files or the terminal. */
  public static Subprocess startRedirected(
      CommandSpec command, Redirect input, Redirect output, Redirect error) {
    return new Subprocess(new RedirectingExecutor(input, output, error), command, null);
  }

  /** The {@code java} of the JDK that runs the judge. */
  public static Path java() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  public Process process() {
    return launched.join();
  }

  public long errorBytes() {
    return allErrors.offered();
  }

  /** The start of its standard error. Call this once the process has ended. */
  public String standardError() throws InterruptedException {
    parent.join(DRAIN_MILLIS);
    return errors.toString(UTF_8);
  }

  /** Waits for the process to end, through interrupts, and says whether it did. */
  public boolean awaitExit(long millis) {
    boolean interrupted = Thread.interrupted();
    try {
      return process().waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
      return awaitExit(millis);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void execute(Executor executor, CommandSpec command) {
    List<String> words = command.words();
    String[] arguments = words.subList(1, words.size()).toArray(new String[0]);
    CommandLine line =
        new CommandLine(words.get(0)) {
          /** The library trims each argument, even one that it is told not to quote. */
          @Override
          public String[] getArguments() {
            return arguments.clone();
          }
        }.addArguments(arguments, /* handleQuoting= */ false);
    try {
      executor.execute(line, command.environment());
    } catch (IOException | RuntimeException | Error e) {
      launched.completeExceptionally(e);
    }
  }

  /** The library shows the process that it has launched to a destroyer alone. */
  private final class LaunchListener implements ProcessDestroyer {
    @Override
    public boolean add(Process process) {
      return launched.complete(process);
    }

    @Override
    public boolean remove(Process process) {
      return true;
    }

    @Override
    public int size() {
      return launched.isDone() ? 1 : 0;
    }
  }

  /** The library's own launcher connects nothing but pipes. */
  private static final class RedirectingExecutor extends DefaultExecutor {
    private final ProcessBuilder builder = new ProcessBuilder();

    @SuppressWarnings("deprecation") // The library's builder cannot make a subclass.
    RedirectingExecutor(Redirect input, Redirect output, Redirect error) {
      builder.redirectInput(input).redirectOutput(output).redirectError(error);
    }

    @Override
    protected Process launch(
        CommandLine command, @Nullable Map<String, String> environment, @Nullable Path folder)
        throws IOException {
      if (environment != null) {
        builder.environment().clear();
        builder.environment().putAll(environment);
      }
      File directory = folder == null ? null : folder.toFile();
      return builder.command(command.toStrings()).directory(directory).start();
    }
  }
}
