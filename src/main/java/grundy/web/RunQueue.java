package grundy.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import grundy.io.Reasons;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;

/** Runs and stress tests. They go one at a time, can be stopped, and are soon forgotten. */
final class RunQueue implements AutoCloseable {
  private static final int MAX_WAITING = 8;
  private static final int MAX_KEPT = 32;

  /** Does the work, and returns the HTML of its outcome. */
  interface Task {
    String run(Progress progress) throws InterruptedException;
  }

  record Started(String fragment) {}

  record Notice(String headline, String detail) {}

  private record Trial(Progress progress, FutureTask<String> outcome) {}

  private final Site site;
  private final Map<String, Trial> trials = new LinkedHashMap<>();
  private final ThreadPoolExecutor worker =
      new ThreadPoolExecutor(1, 1, 0, SECONDS, new ArrayBlockingQueue<>(MAX_WAITING));

  RunQueue(Site site) {
    this.site = site;
  }

  /** Answers with the address at which to follow the task. */
  synchronized void start(Context request, String title, Task task) {
    Progress progress = new Progress(title);
    FutureTask<String> outcome = new FutureTask<>(() -> task.run(progress));
    try {
      worker.execute(outcome);
    } catch (RejectedExecutionException e) {
      throw new Refusal(Refusal.QUEUE_FULL, "Too many runs are waiting. Try again in a moment.");
    }
    String id = UUID.randomUUID().toString();
    trials.put(id, new Trial(progress, outcome));
    if (trials.size() > MAX_KEPT) {
      trials.keySet().stream()
          .filter(old -> find(old).outcome().isDone())
          .findFirst()
          .ifPresent(trials::remove);
    }
    Site.json(request.status(HttpStatus.ACCEPTED), new Started("/trials/" + id));
  }

  void show(Context request) throws InterruptedException {
    Trial trial = find(request.pathParam("id"));
    Site.html(
        request,
        trial.outcome().isDone() ? outcomeOf(trial) : site.render("live", trial.progress().view()));
  }

  private String outcomeOf(Trial trial) throws InterruptedException {
    try {
      return trial.outcome().get();
    } catch (CancellationException e) {
      return site.render("notice", new Notice("Stopped", "You stopped it before it ended."));
    } catch (ExecutionException e) {
      String reason = Reasons.of(e.getCause() == null ? e : e.getCause());
      return site.render(
          "notice", new Notice("Judge error", "This says nothing about the solution: " + reason));
    }
  }

  void stop(Context request) {
    find(request.pathParam("id")).outcome().cancel(true);
    worker.purge();
    request.status(HttpStatus.NO_CONTENT);
  }

  private synchronized Trial find(String id) {
    Trial trial = trials.get(id);
    if (trial == null) {
      throw new Refusal(Refusal.NOT_FOUND, "That run is no longer kept. Run it again.");
    }
    return trial;
  }

  @Override
  public void close() {
    worker.shutdownNow();
  }
}
