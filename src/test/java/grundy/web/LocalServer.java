package grundy.web;

import grundy.engine.judge.Judge;
import grundy.engine.run.Machine;
import grundy.engine.run.SandboxMode;
import grundy.games.Catalog;
import grundy.store.history.History;
import grundy.store.history.SubmissionQueue;
import grundy.testing.Client;
import grundy.testing.Lab;
import java.nio.file.Path;

/** A real server in this JVM, on a free port. */
final class LocalServer implements AutoCloseable {
  private final Machine machine = Lab.machine(SandboxMode.AUTO);
  private final History history;
  private final SubmissionQueue backlog;
  private final PracticeServer server;
  private final Client client;

  LocalServer(Path home, Token token) {
    this(home, token, PracticeServer.QUEUE_CAPACITY, () -> {});
  }

  LocalServer(Path home, Token token, int capacity, Runnable beforeEachVerdict) {
    history = History.open(home);
    backlog = history.openBacklog(capacity);
    Bench bench =
        new Bench(
            new Judge(machine, Lab.COMPILER, Catalog::problems),
            machine,
            Lab.COMPILER,
            problem -> problem,
            System.err::println,
            beforeEachVerdict);
    server = new PracticeServer(bench, history, backlog, token, "");
    client = new Client(server.start(0));
  }

  Client client() {
    return client;
  }

  History history() {
    return history;
  }

  @Override
  public void close() {
    try (machine;
        history;
        backlog) {
      server.close();
    }
  }
}
