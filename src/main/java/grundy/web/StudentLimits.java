package grundy.web;

import grundy.web.http.RateLimit;
import grundy.web.http.Refusal;
import grundy.web.site.Route;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** Keeps one student from taking the server from the others. */
final class StudentLimits {
  static final int MAX_OPEN_REQUESTS = 24;

  private final Map<String, Semaphore> open = new ConcurrentHashMap<>();
  private final RateLimit requests = new RateLimit(3_000, "requests");
  private final RateLimit runs = new RateLimit(30, "runs");
  private final Map<String, RateLimit> byPath =
      Map.of(
          "/api/submissions", new RateLimit(30, "submissions"),
          "/run", runs,
          "/stress", runs,
          "/decode", new RateLimit(30, "uploads"),
          "/problems/{id}/play", new RateLimit(120, "moves"),
          "/problems/{id}/drafts/{kind}", new RateLimit(300, "saves"));

  /** Handles the request, or throws a {@link Refusal}. */
  void handle(Route route, Context request, Viewer student, Handler handler) throws Exception {
    requests.count(student.key());
    RateLimit particular = byPath.get(route.path());
    if (particular != null && !route.method().equals(HandlerType.GET)) {
      particular.count(student.key());
    }
    Semaphore permits =
        open.computeIfAbsent(student.key(), key -> new Semaphore(MAX_OPEN_REQUESTS));
    if (!permits.tryAcquire()) {
      throw new Refusal(
          Refusal.QUEUE_FULL,
          "You have " + MAX_OPEN_REQUESTS + " requests open already. Close some tabs.");
    }
    try {
      handler.handle(request);
      // Javalin would send it later, and a reader who stalls would then hold a thread uncounted.
      try (InputStream body = request.resultInputStream()) {
        if (body != null) {
          body.transferTo(request.outputStream());
          request.result("");
        }
      }
    } finally {
      permits.release();
    }
  }
}
