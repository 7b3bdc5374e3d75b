package grundy.web;

import grundy.engine.GraderPool;
import grundy.io.Reasons;
import grundy.io.Threads;
import grundy.store.history.History;
import grundy.store.history.HistoryException;
import grundy.web.http.Body;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What all the assignments of a server share: the graders, the history, and the turns at both. */
public final class Services implements AutoCloseable {
  /**
   * How soon it sees what another server has left behind, a worker that has come, or a changed
   * file.
   */
  static final long LOOK_AGAIN_MILLIS = 1_000;

  /** The pages of one set of problems, and what grades the submissions to them. */
  public record Offer(List<Route> routes, SubmissionDispatcher dispatcher) {}

  public final GraderPool graders;
  public final Storage storage;

  /** Takes a line for the terminal. */
  public final Consumer<String> notes;

  private final RunQueue trials;
  private final Semaphore changes = new Semaphore(0);
  private final List<SubmissionDispatcher> dispatchers = new CopyOnWriteArrayList<>();
  private final List<Thread> threads = new ArrayList<>();
  private final AtomicReference<String> lastTrouble = new AtomicReference<>("");
  private int turn;

  /** The graders and the storage stay the caller's to close. */
  public Services(GraderPool graders, Storage storage, Consumer<String> notes) {
    this.graders = graders;
    this.storage = storage;
    this.notes = notes;
    this.trials = new RunQueue(graders);
  }

  /** Begins to grade for the assignment that the history keeps under this key. */
  public Offer offer(Site site, ProblemSet problems, Audience audience, String key) {
    History history = storage.history();
    SubmissionDispatcher dispatcher =
        new SubmissionDispatcher(this, storage.queue().of(key), problems, audience);
    List<Route> routes =
        new ArrayList<>(new ProblemPages(site, problems, history, graders).routes());
    routes.addAll(new DraftRoutes(site, problems, history).routes());
    routes.addAll(new SubmissionRoutes(site, problems, history, audience, dispatcher).routes());
    routes.addAll(new SubmissionList(site, problems, history).routes());
    routes.addAll(trials.routes(site, problems));
    routes.add(
        Route.post(
            "/decode",
            Route.Access.OPEN,
            request ->
                Site.json(
                    request,
                    Map.of("text", CodeRequest.decode("The file", Body.file(request)).text()))));
    dispatchers.add(dispatcher);
    wake();
    return new Offer(routes, dispatcher);
  }

  /** What it is grading goes back to the queue. */
  public synchronized void withdraw(Offer offer) {
    dispatchers.remove(offer.dispatcher());
    offer.dispatcher().close();
  }

  void start(Host host) {
    threads.add(Threads.start("problem-files", () -> watch(host)));
    threads.add(Threads.start("submissions", this::dispatch));
  }

  /** A submission has come, or a grader is free. */
  void wake() {
    changes.release();
  }

  private void watch(Host host) {
    try {
      while (true) {
        try {
          for (SubmissionDispatcher each : dispatchers) {
            each.followFiles();
          }
          host.followAssignments();
        } catch (RuntimeException e) {
          report(e);
        }
        Thread.sleep(LOOK_AGAIN_MILLIS);
      }
    } catch (InterruptedException closing) {
      // The next start looks again.
    }
  }

  private void dispatch() {
    try {
      while (!Thread.interrupted()) {
        if (!startNext() && changes.tryAcquire(LOOK_AGAIN_MILLIS, TimeUnit.MILLISECONDS)) {
          changes.drainPermits();
        }
      }
    } catch (InterruptedException closing) {
      // What waits stays in the queue.
    }
  }

  /** Assignments take turns, and the regradings of any come after the new submissions of all. */
  private synchronized boolean startNext() {
    List<SubmissionDispatcher> all = new ArrayList<>(dispatchers);
    Collections.rotate(all, ++turn);
    try {
      return all.stream().mapToInt(SubmissionDispatcher::countRunning).sum() < graders.slots()
          && (all.stream().anyMatch(each -> each.startNext(/* regrading= */ false))
              || all.stream().anyMatch(each -> each.startNext(/* regrading= */ true)));
    } catch (HistoryException e) {
      report(e);
      return false;
    }
  }

  /** The same trouble is told once. Null says that it is over. */
  void report(@Nullable RuntimeException trouble) {
    String reason = trouble == null ? "" : Reasons.of(trouble);
    if (!reason.equals(lastTrouble.getAndSet(reason)) && trouble != null) {
      notes.accept("submissions are waiting: " + reason);
    }
  }

  @Override
  public void close() {
    threads.forEach(Threads::stop);
    trials.close();
    dispatchers.forEach(SubmissionDispatcher::close);
  }
}
