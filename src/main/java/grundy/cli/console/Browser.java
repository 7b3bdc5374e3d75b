package grundy.cli.console;

import static java.lang.ProcessBuilder.Redirect.DISCARD;
import static java.lang.ProcessBuilder.Redirect.PIPE;

import grundy.engine.process.CommandSpec;
import grundy.engine.process.Subprocess;
import grundy.io.JudgeFaultException;
import grundy.io.SearchPath;
import grundy.io.Visible;
import java.io.IOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Opens a page with the platform's opener. No shell is involved, so any name is safe. */
public final class Browser {
  /** An opener that fails does so at once; one that is still running has become the browser. */
  private static final long WAIT_MILLIS = 1_000;

  private final Map<String, String> environment;
  private final String system;

  public Browser(Console console) {
    this(console.environment(), System.getProperty("os.name", ""));
  }

  public Browser(Map<String, String> environment, String system) {
    this.environment = environment;
    this.system = system;
  }

  /** Returns a note for the user if the file could not be opened. */
  public Optional<String> open(Path file) {
    URI address = file.toAbsolutePath().toUri();
    List<String> command = new ArrayList<>(opener());
    String program = command.get(0);
    command.add(address.toASCIIString());
    try {
      command.set(0, locate(program));
      // The browser outlives the judge, so it must not write into a pipe.
      Subprocess opener =
          Subprocess.startRedirected(
              new CommandSpec(command, environment, null), PIPE, DISCARD, DISCARD);
      Process process = opener.process();
      process.getOutputStream().close();
      if (opener.awaitExit(WAIT_MILLIS) && process.exitValue() != 0) {
        return note(program + " ended with status " + process.exitValue(), address);
      }
    } catch (IOException | JudgeFaultException e) {
      return note(program + " is missing or cannot start", address);
    }
    return Optional.empty();
  }

  private List<String> opener() {
    if (system.startsWith("Windows")) {
      return List.of("rundll32", "url.dll,FileProtocolHandler");
    }
    return List.of(system.startsWith("Mac") ? "open" : "xdg-open");
  }

  /** Java would search this process's PATH, not the console's. */
  private String locate(String program) throws NoSuchFileException {
    if (system.startsWith("Windows")) {
      return program;
    }
    Optional<Path> found = SearchPath.find(program, environment.getOrDefault("PATH", "/usr/bin"));
    return found.orElseThrow(() -> new NoSuchFileException(program)).toString();
  }

  private static Optional<String> note(String reason, URI address) {
    return Optional.of(
        Visible.line("cannot open a browser: " + reason + "; open " + address + " yourself"));
  }
}
