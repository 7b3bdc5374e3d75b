package grundy.web;

import grundy.engine.Engine;
import grundy.engine.run.Machine;
import grundy.engine.run.SandboxMode;
import grundy.games.Catalog;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.WithOtherCases;
import grundy.store.history.History;
import grundy.store.history.SubmissionQueue;
import grundy.testing.Client;
import grundy.testing.Lab;
import java.nio.file.Path;
import java.util.List;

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

  LocalServer(Path home, Token token, int capacity, Runnable beforeEachGrading) {
    history = History.open(home);
    backlog = history.openBacklog(capacity);
    Engine engine = new Engine(machine, Lab.COMPILER, Catalog::problems);
    Catalog.all().forEach(problem -> engine.add(new Held(problem, beforeEachGrading)));
    server = new PracticeServer(engine, history, backlog, token, "", System.err::println);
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

  private record Held(Problem original, Runnable hold) implements WithOtherCases {
    @Override
    public List<TestCase> cases(long seed) {
      hold.run();
      return original.cases(seed);
    }
  }
}
