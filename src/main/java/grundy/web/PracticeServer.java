package grundy.web;

import grundy.engine.Engine;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.store.history.History;
import grundy.store.history.HistoryException;
import grundy.store.history.SubmissionQueue;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The web server: its routes, and the workers behind them. */
public final class PracticeServer implements AutoCloseable {
  /** How many submissions may wait for a verdict. */
  public static final int QUEUE_CAPACITY = 256;

  static final String LOOPBACK = "127.0.0.1";

  private final Engine engine;
  private final Consumer<String> notes;
  private final History history;
  private final Token token;
  private final Site site;
  private final Map<String, CatalogProblem> problems = new LinkedHashMap<>();
  private final SubmissionWorker worker;
  private final RunQueue trials;
  private final WarmUpGrading warmUp;
  private final Javalin http;

  /**
   * The engine, which must know every problem, the history and the queue stay the caller's to
   * close.
   *
   * @param warning shown on every page, unless it is empty
   * @param notes takes a line for the person at the terminal
   */
  public PracticeServer(
      Engine engine,
      History history,
      SubmissionQueue backlog,
      Token token,
      String warning,
      Consumer<String> notes) {
    this.engine = engine;
    this.notes = notes;
    this.history = history;
    this.token = token;
    this.site = new Site(warning);
    Catalog.all().forEach(problem -> problems.put(problem.id(), problem));
    this.worker = new SubmissionWorker(engine, backlog, problems, notes);
    this.trials = new RunQueue(site);
    this.warmUp = new WarmUpGrading(engine);
    this.http = Javalin.create(this::configure);
  }

  /** Listens on the port, or on a free one for 0, and returns the address with the token in it. */
  public URI start(int port) {
    try {
      http.start(LOOPBACK, port);
    } catch (JavalinException e) {
      throw cannotListen(port, e);
    }
    worker.start();
    return URI.create("http://" + LOOPBACK + ":" + http.port() + "/?token=" + token.encoded());
  }

  /** Grades something in the background, until real work comes. */
  public void warmUp() {
    warmUp.start();
  }

  private static UnusableInputException cannotListen(int port, Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String reason = Reasons.of(cause);
    return new UnusableInputException(
        (reason.contains("in use")
                ? "port " + port + " is in use, perhaps by another grundy serve"
                : "cannot listen on port " + port + ": " + reason)
            + "; choose another with --port N, or any free one with --port 0",
        failure);
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.http.prefer405over404 = true;
    config.routes.before(new Guard(token)::check);
    for (String work : List.of("/api/submissions", "/run", "/stress")) {
      config.routes.before(work, request -> warmUp.close());
    }
    config.routes.exception(Exception.class, this::fail);
    config.routes.exception(HttpResponseException.class, this::fail);
    route(config.routes);
  }

  private void route(RoutesConfig routes) {
    Api api = new Api(problems.values(), history, worker);
    routes.get("/api/problems", api::listProblems);
    routes.post("/api/submissions", api::submit);
    routes.get("/api/submissions/{id}", api::showSubmission);

    CoursePages course = new CoursePages(site, problems, history, engine);
    routes.get("/", course::overview);
    routes.get("/primer", course::primer);
    routes.get("/problems/{id}", course::workspace);
    routes.get("/problems/{id}/hints/{number}", course::hint);
    routes.get("/problems/{id}/editorial", course::editorial);
    routes.get("/problems/{id}/reference", course::reference);

    SubmissionPages submissions = new SubmissionPages(site, problems, history, worker);
    routes.get("/problems/{id}/submissions", submissions::recent);
    routes.get("/submissions", submissions::list);
    routes.get("/submissions/{id}", submissions::show);
    routes.get("/submissions/{id}/result", submissions::result);
    routes.get("/submissions/{id}/source", submissions::downloadSource);
    routes.get("/submissions/{id}/report", submissions::downloadReport);

    PlayPages play = new PlayPages(site);
    routes.post(
        "/problems/{id}/play",
        request -> play.play(request, CoursePages.find(problems, request.pathParam("id"))));
    routes.post("/run", this::run);
    routes.post("/stress", this::stress);
    routes.get("/trials/{id}", trials::show);
    routes.delete("/trials/{id}", trials::stop);
    routes.post(
        "/decode", request -> Site.json(request, Map.of("text", CodeRequest.readFile(request))));
    routes.get("/assets/{name}", new Assets()::serve);
  }

  private void run(Context request) throws IOException {
    CodeRequest code = CodeRequest.read(request);
    trials.start(request, code.problem().title(), new RunJob(engine, site, code));
  }

  private void stress(Context request) throws IOException {
    CodeRequest code = CodeRequest.read(request);
    trials.start(request, code.problem().title(), new StressJob(engine, site, code));
  }

  private void fail(Exception failure, Context request) {
    String reason = Reasons.of(failure);
    if (failure instanceof Refusal refusal) {
      site.error(request, refusal.status(), reason);
    } else if (failure instanceof HistoryException) {
      site.error(request, HttpStatus.SERVICE_UNAVAILABLE.getCode(), reason);
    } else if (failure instanceof UnusableInputException) {
      site.error(request, Refusal.BAD_REQUEST, reason);
    } else if (failure instanceof IOException) {
      site.error(request, Refusal.BAD_REQUEST, "The request cannot be read: " + reason);
    } else if (failure instanceof HttpResponseException unrouted) {
      boolean missing = unrouted.getStatus() == Refusal.NOT_FOUND;
      site.error(request, unrouted.getStatus(), missing ? "There is no such page." : reason);
    } else {
      notes.accept("internal error at " + request.path() + ": " + failure);
      site.error(request, HttpStatus.INTERNAL_SERVER_ERROR.getCode(), "Internal error: " + reason);
    }
  }

  @Override
  public void close() {
    try (worker;
        trials;
        warmUp) {
      http.stop();
    }
  }
}
