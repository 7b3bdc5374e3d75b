package grundy.cli;

import grundy.engine.Engine;
import grundy.engine.judge.GradeOptions;
import grundy.engine.run.SandboxMode;
import grundy.games.Catalog;
import grundy.io.Reasons;
import grundy.problem.Limits;
import grundy.store.history.History;
import grundy.store.history.HistoryException;
import grundy.store.history.SubmissionQueue;
import grundy.web.PracticeServer;
import grundy.web.Token;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Practise in the browser.", sortOptions = false)
final class ServeCommand implements Callable<Integer> {
  private static final String DEFAULT_PORT = "8015";

  /** The history that is served. It is in memory if there is a warning. */
  private record Store(History history, SubmissionQueue backlog, String warning)
      implements AutoCloseable {
    @Override
    public void close() {
      backlog.close();
      history.close();
    }
  }

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; " + DEFAULT_PORT + " by default, and 0 for any free one.")
  private String port = DEFAULT_PORT;

  @Option(names = "--open", description = "Open the pages in the browser.")
  private boolean open;

  @Option(
      names = "--sandbox",
      paramLabel = "auto|required|off",
      description = "Confine the code with bubblewrap, as grade does.")
  private SandboxMode sandbox = SandboxMode.AUTO;

  private final Console console;

  ServeCommand(Console console) {
    this.console = console;
  }

  /** Serves until the process ends or this thread is interrupted. */
  @Override
  public Integer call() {
    int number = JudgeOptions.whole("--port", port, 0, 65_535);
    Token token = Token.of(console.variable("GRUNDY_TOKEN"));
    try (Engine engine = console.openEngine(sandbox)) {
      Catalog.all().forEach(problem -> engine.add(Problems.cached(console, problem)));
      engine.machine().warmUp(Limits.DEFAULT, GradeOptions.defaultJobs(), /* share= */ true);
      try (Store store = openStore();
          PracticeServer server =
              new PracticeServer(
                  engine, store.history(), store.backlog(), token, store.warning(), this::note)) {
        engine.machine().confinement(Limits.DEFAULT).notes().forEach(this::note);
        URI address = server.start(number);
        server.warmUp();
        announce(address);
        new CountDownLatch(1).await();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitStatus.OK;
  }

  private Store openStore() {
    Path home = Home.of(console);
    try {
      return storeOf(History.open(home), "");
    } catch (HistoryException e) {
      String warning = "Submissions are kept only until the server stops: " + e.getMessage() + ".";
      note(warning);
      return storeOf(History.inMemory(home), warning);
    }
  }

  private static Store storeOf(History history, String warning) {
    try {
      history.checkUsable();
      return new Store(history, history.openBacklog(PracticeServer.QUEUE_CAPACITY), warning);
    } catch (HistoryException e) {
      history.close();
      throw e;
    }
  }

  private void announce(URI address) {
    console.out().println(address);
    console.out().flush();
    console.note("Open this address to practise. Ctrl-C stops the server.");
    if (open) {
      openPrivately(address);
    }
  }

  /** Every user of the machine can read a command line, so the token goes in a file of our own. */
  private void openPrivately(URI address) {
    try {
      Path folder = Files.createDirectories(Home.of(console).resolve("cache"));
      Path page = Files.createTempFile(folder, "open-", ".html");
      page.toFile().deleteOnExit();
      Files.writeString(
          page, "<!doctype html><meta http-equiv=\"refresh\" content=\"0; url=" + address + "\">");
      new Browser(console).open(page).ifPresent(console::note);
    } catch (IOException e) {
      note("cannot open a browser: " + Reasons.of(e) + "; open the address yourself");
    }
  }

  private void note(String line) {
    console.note("note: " + line);
  }
}
