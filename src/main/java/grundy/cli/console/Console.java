package grundy.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.Engine;
import grundy.engine.process.SandboxMode;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** All that a command takes from its process, so that a test can run it in-process. */
public record Console(
    InputStream in,
    PrintStream out,
    PrintStream err,
    Map<String, String> environment,
    Path workingFolder,
    boolean outIsTerminal,
    boolean errIsTerminal,
    FastStart fastStart) {

  public Console(
      InputStream in,
      PrintStream out,
      PrintStream err,
      Map<String, String> environment,
      Path workingFolder,
      boolean outIsTerminal,
      boolean errIsTerminal) {
    this(
        in,
        out,
        err,
        environment,
        workingFolder,
        outIsTerminal,
        errIsTerminal,
        FastStart.withoutArchives(List.of()));
  }

  public static String version() {
    return Objects.requireNonNullElse(Console.class.getPackage().getImplementationVersion(), "dev");
  }

  public Console with(FastStart given) {
    return new Console(
        in, out, err, environment, workingFolder, outIsTerminal, errIsTerminal, given);
  }

  public static Console ofThisProcess() {
    return new Console(
        System.in,
        utf8(FileDescriptor.out),
        utf8(FileDescriptor.err),
        System.getenv(),
        Path.of("").toAbsolutePath(),
        isTerminal(1),
        isTerminal(2));
  }

  /** The caller closes it. */
  public Engine openEngine(SandboxMode sandbox) {
    return fastStart.openEngine(sandbox, environment);
  }

  /** A path as the user typed it, taken from the working folder. */
  public Path path(String typed) {
    try {
      return workingFolder.resolve(typed);
    } catch (InvalidPathException e) {
      throw new UnusableInputException(
          "cannot use the path " + typed + ": " + e.getReason() + "; check the name and locale", e);
    }
  }

  /** A path as it should be shown: relative if it lies under the working folder. */
  public String show(Path path) {
    Path full = workingFolder.resolve(path).normalize();
    return (full.startsWith(workingFolder) ? workingFolder.relativize(full) : full).toString();
  }

  /** An environment variable; empty when it is not set. */
  public String variable(String name) {
    return environment.getOrDefault(name, "");
  }

  /** One line on standard output. */
  public void say(String line) {
    out.println(Visible.line(line));
  }

  public void printJson(Object document) {
    out.println(Json.write(document));
  }

  /** One line on standard error. */
  public void note(String line) {
    err.println(Visible.line(line));
  }

  public boolean colours() {
    return outIsTerminal && variable("NO_COLOR").isEmpty() && !variable("TERM").equals("dumb");
  }

  boolean animates() {
    return errIsTerminal && !variable("TERM").equals("dumb");
  }

  private static PrintStream utf8(FileDescriptor descriptor) {
    return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), true, UTF_8);
  }

  /**
   * Java can only say whether both input and output are a terminal, so ask /proc where it exists.
   */
  private static boolean isTerminal(int descriptor) {
    try {
      String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException e) {
      return hasConsole();
    }
  }

  // From JDK 22 to 24 a console exists even when output is redirected, so those get plain text.
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    int version = Runtime.version().feature();
    return (version < 22 || version > 24) && System.console() != null;
  }
}
