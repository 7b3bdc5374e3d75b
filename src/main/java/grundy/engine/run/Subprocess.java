package grundy.engine.run;

import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.PumpStreamHandler;
import org.jspecify.annotations.Nullable;

/**
 * Starts a process through Commons Exec and hands it to the caller, who reads its streams and kills
 * it. The library's watchdog and pumps are left out: they give up on a process that ignores SIGTERM
 * and stop reading when a sink fails.
 */
public final class Subprocess {
  private Subprocess() {}

  /** The {@code java} of the JDK that runs the judge. */
  public static Path java() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  /** A builder whose environment holds nothing of the user's, such as JAVA_TOOL_OPTIONS. */
  public static ProcessBuilder builder(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    // Windows cannot open a socket without SystemRoot.
    builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder;
  }

  /**
   * Starts the process from a thread that lives as long as it does, since bubblewrap's
   * --die-with-parent follows the launching thread.
   */
  public static Process start(ProcessBuilder builder) {
    CompletableFuture<Process> started = new CompletableFuture<>();
    Thread parent = new Thread(() -> execute(builder, started), "grundy-parent");
    parent.setDaemon(true);
    parent.start();
    try {
      return started.join();
    } catch (CompletionException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new JudgeFaultException("cannot start a process: " + Reasons.of(cause), e);
    }
  }

  /** Waits for a process to end, through interrupts, and says whether it did. */
  public static boolean awaitExit(Process process, long millis) {
    boolean interrupted = Thread.interrupted();
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
      return awaitExit(process, millis);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static void execute(ProcessBuilder builder, CompletableFuture<Process> started) {
    try {
      HoldingExecutor executor = new HoldingExecutor(builder, started);
      executor.setExitValues(null);
      executor.setStreamHandler(new PumpStreamHandler(null));
      executor.execute(new CommandLine(builder.command().get(0)));
    } catch (IOException | RuntimeException | Error e) {
      started.completeExceptionally(e);
    }
  }

  private static final class HoldingExecutor extends DefaultExecutor {
    private final ProcessBuilder builder;
    private final CompletableFuture<Process> started;

    @SuppressWarnings("deprecation") // The library's builder cannot make a subclass.
    HoldingExecutor(ProcessBuilder builder, CompletableFuture<Process> started) {
      this.builder = builder;
      this.started = started;
    }

    @Override
    protected Process launch(
        CommandLine command, @Nullable Map<String, String> environment, @Nullable Path folder)
        throws IOException {
      Process process = builder.start();
      started.complete(process);
      return new StreamlessProcess(process);
    }
  }

  /** Hides the streams, which the executor would close at exit with the last bytes unread. */
  private static final class StreamlessProcess extends Process {
    private final Process process;

    StreamlessProcess(Process process) {
      this.process = process;
    }

    @Override
    public OutputStream getOutputStream() {
      return OutputStream.nullOutputStream();
    }

    @Override
    public InputStream getInputStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public InputStream getErrorStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public int waitFor() throws InterruptedException {
      return process.waitFor();
    }

    @Override
    public int exitValue() {
      return process.exitValue();
    }

    @Override
    public void destroy() {
      process.destroyForcibly();
    }
  }
}
