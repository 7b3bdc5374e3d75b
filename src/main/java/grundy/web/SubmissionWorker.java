package grundy.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeRequest;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Judge;
import grundy.engine.judge.Verdict;
import grundy.games.CatalogProblem;
import grundy.io.Reasons;
import grundy.problem.Problem;
import grundy.store.history.HistoryException;
import grundy.store.history.SubmissionQueue;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** Grades the backlog, oldest first and one at a time, so that each has the whole machine. */
final class SubmissionWorker implements AutoCloseable {
  /** How soon it sees what another server has left behind. */
  private static final long LOOK_AGAIN_MILLIS = 1_000;

  private final Bench bench;
  private final SubmissionQueue backlog;
  private final Map<String, CatalogProblem> problems;
  private final Map<Long, Progress> running = new ConcurrentHashMap<>();
  private final Semaphore arrivals = new Semaphore(0);
  private final Thread thread = new Thread(this::work, "grundy-submissions");
  private String lastTrouble = "";

  SubmissionWorker(Bench bench, SubmissionQueue backlog, Map<String, CatalogProblem> problems) {
    this.bench = bench;
    this.backlog = backlog;
    this.problems = problems;
  }

  void start() {
    thread.setDaemon(true);
    thread.start();
  }

  /** Returns the submission's id once it is stored. */
  long submit(CodeRequest attempt) {
    long id =
        backlog
            .add(attempt.problem(), attempt.source())
            .orElseThrow(
                () ->
                    new Refusal(
                        Refusal.QUEUE_FULL, "The queue is full. Submit again in a moment."));
    arrivals.release();
    return id;
  }

  /** Present while this server grades the submission. */
  Optional<Progress> progressOf(long id) {
    return Optional.ofNullable(running.get(id));
  }

  private void work() {
    try {
      while (!Thread.interrupted()) {
        if (!gradeNext() && arrivals.tryAcquire(LOOK_AGAIN_MILLIS, MILLISECONDS)) {
          arrivals.drainPermits();
        }
      }
    } catch (InterruptedException closing) {
      // The submission in hand stays in the backlog.
    }
  }

  private boolean gradeNext() throws InterruptedException {
    try (SubmissionQueue.Claim claim = backlog.take(problems.keySet()).orElse(null)) {
      if (claim != null) {
        grade(claim);
      }
      return claim != null;
    } catch (HistoryException e) {
      report(e);
      return false;
    }
  }

  private void grade(SubmissionQueue.Claim claim) throws InterruptedException {
    CatalogProblem problem =
        Optional.ofNullable(problems.get(claim.entry().problem())).orElseThrow();
    Progress progress = new Progress(problem.title());
    running.put(claim.entry().id(), progress);
    try {
      GradeOptions options = GradeOptions.defaults(problem);
      GradeResult result = judge(bench.cached().apply(problem), claim.source(), options, progress);
      bench.holdIfEnding().run();
      store(claim, problem, result, progress);
      bench.prepareFor(problem);
    } finally {
      running.remove(claim.entry().id());
    }
  }

  /** Whatever goes wrong, there is a verdict: a submission that had none would block the queue. */
  private GradeResult judge(
      Problem problem, SourceFile source, GradeOptions options, Progress progress)
      throws InterruptedException {
    String command = "grundy grade " + problem.id() + " " + source.name();
    GradeRequest request =
        new GradeRequest(problem, new Submission(List.of(source)), options, command);
    try {
      return bench.judge().grade(request, progress);
    } catch (RuntimeException | Error e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      return fault(request, e);
    }
  }

  private static GradeResult fault(GradeRequest request, Throwable cause) {
    return new GradeResult(
        GradeResult.FORMAT_VERSION,
        request.problem().id(),
        request.problem().title(),
        Verdict.JE,
        request.options().seed(),
        "none",
        Judge.faultMessage(Reasons.of(cause)),
        null,
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        request.command(),
        request.options().limits(),
        List.of(),
        List.of(),
        List.of(),
        null,
        List.of(),
        request.submission().files());
  }

  /** Waits out a full disk or a lock, since grading again would only meet it again. */
  private void store(
      SubmissionQueue.Claim claim, CatalogProblem problem, GradeResult result, Progress progress)
      throws InterruptedException {
    while (true) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      try {
        claim.finish(problem, result);
        lastTrouble = "";
        return;
      } catch (HistoryException e) {
        report(e);
        progress.say(result.verdict().title(), "It cannot be stored yet: " + Reasons.of(e));
        Thread.sleep(LOOK_AGAIN_MILLIS);
      }
    }
  }

  private void report(HistoryException trouble) {
    if (!Reasons.of(trouble).equals(lastTrouble)) {
      lastTrouble = Reasons.of(trouble);
      bench.notes().accept("submissions are waiting: " + lastTrouble);
    }
  }

  @Override
  public void close() {
    thread.interrupt();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
