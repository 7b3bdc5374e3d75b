package grundy.web;

import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.store.history.HistoryException;
import grundy.view.html.PageWords;
import grundy.web.http.Assets;
import grundy.web.http.Endpoint;
import grundy.web.http.Refusal;
import grundy.web.http.Servers;
import grundy.web.site.Route;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The web server: its routes, and what grades behind them. */
public final class PracticeServer implements AutoCloseable {
  private final Endpoint endpoint;
  private final Consumer<String> notes;
  private final Site site;
  private final Guard guard;
  private final Host host;
  private final Services services;
  private final WarmUpGrading warmUp;
  private final StudentLimits limits = new StudentLimits();
  private final List<Route> routes = new ArrayList<>();
  private @Nullable Javalin http;

  /** The services stay the caller's to close. */
  public PracticeServer(Endpoint endpoint, Host host, Services services) {
    this.endpoint = endpoint;
    this.host = host;
    this.services = services;
    notes = services.notes;
    site = host.site();
    guard = new Guard(endpoint, host);
    warmUp = new WarmUpGrading(services.graders);
    routes.addAll(host.routes());
    routes.add(Route.post("/sign-out", Route.Access.SIGNED_IN, guard::signOut));
  }

  /** Every route but that of the assets. */
  List<Route> routes() {
    return routes;
  }

  /** Listens, and returns what its links start with. */
  public String start() {
    try {
      http = Servers.start(endpoint.host(), endpoint.port(), this::configure);
    } catch (IOException e) {
      throw cannotListen(endpoint.port(), e);
    }
    services.start(host);
    return endpoint.base(http.port());
  }

  /** Grades something in the background, until real work comes. */
  public void warmUp() {
    warmUp.start();
  }

  private static UnusableInputException cannotListen(int port, Throwable failure) {
    String reason = Reasons.of(failure);
    return new UnusableInputException(
        (reason.contains("in use")
                ? "port " + port + " is in use, perhaps by another grundy serve"
                : "cannot listen on port " + port + ": " + reason)
            + "; choose another with --port N, or any free one with --port 0",
        failure);
  }

  private void configure(JavalinConfig config) {

    config.routes.before(guard::check);
    for (String work : List.of("/api/submissions", "/run", "/stress")) {
      config.routes.before(work, request -> warmUp.close());
    }
    config.routes.exception(Exception.class, this::fail);
    config.routes.exception(HttpResponseException.class, this::fail);
    Route assets = Route.get("/assets/{name}", Route.Access.SIGNED_IN, new Assets()::serve);
    config.routes.get(assets.path(), request -> handle(assets, request));
    routes.forEach(
        route ->
            config.routes.addHttpHandler(
                route.method(), route.path(), request -> handle(route, request)));
  }

  private void handle(Route route, Context request) throws Exception {
    if (Assets.isPublic(request.path())) {
      route.handler().handle(request);
      return;
    }
    Viewer signedIn = Viewer.of(request);
    Handler admitted =
        unused -> {
          Viewer viewer = host.viewerFor(route, request, signedIn);
          request.attribute(Viewer.ATTRIBUTE, viewer);
          route.admit(viewer);
          route.handler().handle(request);
        };
    if (signedIn.isStudent()) {
      limits.handle(route, request, signedIn, admitted);
    } else {
      admitted.handle(request);
    }
  }

  private void fail(Exception failure, Context request) {
    String reason = Reasons.of(failure);
    Viewer viewer = request.attribute(Viewer.ATTRIBUTE);
    // These reasons may name a path or quote a case.
    String inside =
        viewer == null || viewer.isStudent()
            ? "The server failed, and its terminal says why. Tell the teacher."
            : reason;
    if (failure instanceof Refusal refusal) {
      site.error(request, refusal.status(), reason);
    } else if (failure instanceof HistoryException) {
      notes.accept(reason);
      site.error(request, HttpStatus.SERVICE_UNAVAILABLE.getCode(), inside);
    } else if (failure instanceof UnusableInputException) {
      site.error(request, Refusal.BAD_REQUEST, PageWords.of(reason));
    } else if (failure instanceof IOException) {
      site.error(request, Refusal.BAD_REQUEST, "The request cannot be read: " + reason);
    } else if (failure instanceof HttpResponseException unrouted) {
      boolean missing = unrouted.getStatus() == Refusal.NOT_FOUND;
      site.error(request, unrouted.getStatus(), missing ? "There is no such page." : reason);
    } else {
      notes.accept("internal error at " + request.path() + ": " + failure);
      site.error(request, HttpStatus.INTERNAL_SERVER_ERROR.getCode(), "Internal error: " + inside);
    }
  }

  @Override
  public void close() {
    try (warmUp) {
      Optional.ofNullable(http).ifPresent(Javalin::stop);
    }
  }
}
