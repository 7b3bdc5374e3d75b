package grundy.web;

import static grundy.web.site.Route.Access.OPEN;
import static java.util.Objects.requireNonNullElse;

import grundy.engine.GraderPool;
import grundy.io.Reasons;
import grundy.store.history.Account;
import grundy.view.html.PageWords;
import grundy.web.http.Refusal;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Runs and stress tests. A person has one at a time, so waiting in line is fair, and a Run never
 * waits for a search. They can be stopped, and are soon forgotten.
 */
final class RunQueue implements AutoCloseable {
  private static final int MAX_KEPT_EACH = 4;
  private static final int MAX_KEPT = 1_000;

  /** Does the work, and returns the HTML of its outcome. */
  interface Task {
    String run(Progress progress) throws InterruptedException;
  }

  record Started(String fragment) {}

  record Notice(String headline, String detail) {}

  private record Trial(Account owner, Progress progress, FutureTask<String> outcome) {}

  private final GraderPool graders;
  private final Map<String, Trial> trials = new LinkedHashMap<>();
  private final ThreadPoolExecutor runs = lane();
  private final ThreadPoolExecutor searches = lane();

  RunQueue(GraderPool graders) {
    this.graders = graders;
  }

  @SuppressWarnings(
      "ErroneousThreadPoolConstructorChecker") // The core size follows the graders' slots.
  private static ThreadPoolExecutor lane() {
    return new ThreadPoolExecutor(
        1, Integer.MAX_VALUE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
  }

  List<Route> routes(Site site, ProblemSet problems) {
    return List.of(
        Route.post(
            "/run",
            OPEN,
            request ->
                start(request, site, problems, runs, code -> new RunJob(graders, site, code))),
        Route.post(
            "/stress",
            OPEN,
            request ->
                start(
                    request, site, problems, searches, code -> StressJob.of(graders, site, code))),
        Route.get("/trials/{id}", OPEN, request -> show(request, site)),
        Route.delete("/trials/{id}", OPEN, this::stop));
  }

  /** Answers with the address at which to follow the task. */
  private void start(
      Context request,
      Site site,
      ProblemSet problems,
      ThreadPoolExecutor lane,
      Function<CodeRequest, Task> maker)
      throws IOException {
    CodeRequest code = CodeRequest.read(request, problems);
    Task task = maker.apply(code);
    Progress progress = new Progress(code.served().title());
    Trial trial =
        new Trial(code.viewer().account(), progress, new FutureTask<>(() -> task.run(progress)));
    String id = UUID.randomUUID().toString();
    keep(id, trial, code.viewer().isStudent());
    lane.purge();
    lane.setCorePoolSize(Math.max(1, graders.slots() / 2));
    lane.execute(trial.outcome());
    Site.json(request.status(HttpStatus.ACCEPTED), new Started(site.address("/trials/" + id)));
  }

  /** A student's new trial ends the one before. Anyone else may have a few going on. */
  private synchronized void keep(String id, Trial trial, boolean student) {
    List<Trial> own =
        trials.values().stream().filter(each -> each.owner().equals(trial.owner())).toList();
    if (student) {
      own.forEach(each -> each.outcome().cancel(true));
    }
    if (own.stream().filter(each -> !each.outcome().isDone()).count() >= MAX_KEPT_EACH) {
      throw new Refusal(Refusal.QUEUE_FULL, "Too many runs are waiting. Try again in a moment.");
    } else if (own.size() >= MAX_KEPT_EACH || trials.size() >= MAX_KEPT) {
      (own.size() >= MAX_KEPT_EACH ? own : trials.values())
          .stream()
              .filter(each -> each.outcome().isDone())
              .findFirst()
              .ifPresent(trials.values()::remove);
    }
    trials.put(id, trial);
  }

  private void show(Context request, Site site) throws InterruptedException {
    Trial trial = find(request);
    Site.html(
        request,
        trial.outcome().isDone()
            ? outcomeOf(trial, site, Viewer.of(request))
            : site.render("live", trial.progress().view(graders.obstacle())));
  }

  private String outcomeOf(Trial trial, Site site, Viewer viewer) throws InterruptedException {
    try {
      return trial.outcome().get();
    } catch (CancellationException e) {
      return site.render("notice", new Notice("Stopped", "You stopped it before it ended."));
    } catch (ExecutionException e) {
      String reason =
          viewer.seesCases()
              ? PageWords.of(Reasons.of(requireNonNullElse(e.getCause(), e)))
              : "tell the teacher.";
      return site.render(
          "notice", new Notice("Judge error", "This says nothing about the solution: " + reason));
    }
  }

  private void stop(Context request) {
    find(request).outcome().cancel(true);
    request.status(HttpStatus.NO_CONTENT);
  }

  private synchronized Trial find(Context request) {
    Trial trial = trials.get(request.pathParam("id"));
    if (trial == null || !trial.owner().equals(Viewer.of(request).account())) {
      throw new Refusal(Refusal.NOT_FOUND, "That run is no longer kept. Run it again.");
    }
    return trial;
  }

  @Override
  public void close() {
    runs.shutdownNow();
    searches.shutdownNow();
  }
}
