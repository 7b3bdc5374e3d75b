package grundy.web;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import grundy.classroom.assignment.TermFolder;
import grundy.engine.Engine;
import grundy.engine.GraderPool;
import grundy.engine.LocalPool;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Encoding;
import grundy.problem.Problem;
import grundy.store.history.History;
import grundy.testing.Client;
import grundy.testing.Lab;
import grundy.web.hosting.Term;
import grundy.web.hosting.TermHost;
import grundy.web.http.Endpoint;
import grundy.web.http.Token;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Served;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A real server in this JVM, on a free port. */
final class LocalServer implements AutoCloseable {
  private final Machine machine = Lab.machine(SandboxMode.AUTO);
  private final Storage storage;
  private final Services services;
  private final PracticeServer server;
  private final Client client;

  LocalServer(Path home, Token token) {
    this(home, token, OnePerson.MAX_WAITING, () -> {});
  }

  LocalServer(Path home, Token token, int capacity, Runnable beforeEachGrading) {
    this(home, token, null, capacity, beforeEachGrading);
  }

  /** A class's server, for an assignment of built-in problems. */
  LocalServer(Path home, String yaml, Runnable beforeEachGrading) throws IOException {
    this(
        home,
        Token.of(""),
        Files.writeString(home.resolve("week2.yaml"), yaml),
        0,
        beforeEachGrading);
  }

  /** A term's server, for the assignments of built-in problems in a folder. */
  LocalServer(Path home, Path term) {
    this(home, Token.of(""), term, 0, () -> {});
  }

  private LocalServer(Path home, Token token, @Nullable Path term, int capacity, Runnable hold) {
    storage = Storage.ofClass(home, System.err::println);
    GraderPool graders =
        assertDoesNotThrow(
            () -> LocalPool.of(new Engine(machine, Lab.COMPILER, Catalog::problems), 1));
    services = new Services(new Held(graders, hold), storage, System.err::println);
    Term.ProblemReader reader =
        assignment ->
            served(
                graders,
                assignment.problems().stream()
                    .map(entry -> Catalog.named(entry.problem()))
                    .toList());
    Host host =
        assertDoesNotThrow(
            () ->
                term == null
                    ? new OnePerson(token, served(graders, Catalog.all()), services, capacity)
                    : new TermHost(
                        new Term(
                            new TermFolder(term, term.getFileName().toString(), Encoding.DETECT),
                            reader,
                            services,
                            "test"),
                        token));
    server = new PracticeServer(new Endpoint(Endpoint.LOOPBACK, 0, null), host, services);
    client = new Client(URI.create(server.start() + "/?token=" + token.encoded()));
  }

  private static ProblemSet served(GraderPool graders, List<CatalogProblem> all)
      throws InterruptedException {
    ProblemSet problems = new ProblemSet(graders, Duration.ZERO);
    for (CatalogProblem problem : all) {
      Served.Flags flags = new Served.Flags(problem.judged().limits(), false, List.of());
      problems.add(
          List.of(),
          () ->
              new Served(
                  problem.id(), problem.id(), problem.judged(), problem, Optional.empty(), flags));
    }
    return problems;
  }

  /** That of the owner or the teacher. */
  Client client() {
    return client;
  }

  History history() {
    return storage.history();
  }

  List<Route> routes() {
    return server.routes();
  }

  @Override
  public void close() {
    try (machine;
        storage;
        services) {
      server.close();
    }
  }

  /** Runs {@code hold} once before each grading of a submission. */
  private record Held(GraderPool real, Runnable hold) implements GraderPool {
    @Override
    public void add(Problem problem) {
      real.add(problem);
    }

    @Override
    public GradeResult grade(Job job, Consumer<Event> listener) throws InterruptedException {
      if (Thread.currentThread().getName().startsWith("grundy-submission")) {
        hold.run();
      }
      return real.grade(job, listener);
    }

    @Override
    public int slots() {
      return real.slots();
    }

    @Override
    public List<String> machines() {
      return real.machines();
    }

    @Override
    public Optional<Engine> local() {
      return real.local();
    }
  }
}
