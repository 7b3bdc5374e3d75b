package grundy.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import grundy.engine.Engine;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.games.CatalogProblem;
import grundy.io.Reasons;
import grundy.problem.Problem;
import grundy.store.history.HistoryException;
import grundy.store.history.SubmissionQueue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** Grades the backlog, oldest first and one at a time, so that each has the whole machine. */
final class SubmissionWorker implements AutoCloseable {
  /** How soon it sees what another server has left behind. */
  private static final long LOOK_AGAIN_MILLIS = 1_000;

  private final Engine engine;
  private final Consumer<String> notes;
  private final SubmissionQueue backlog;
  private final Map<String, CatalogProblem> problems;
  private final Map<Long, Progress> running = new ConcurrentHashMap<>();
  private final Semaphore arrivals = new Semaphore(0);
  private final Thread thread = new Thread(this::work, "grundy-submissions");
  private String lastTrouble = "";

  SubmissionWorker(
      Engine engine,
      SubmissionQueue backlog,
      Map<String, CatalogProblem> problems,
      Consumer<String> notes) {
    this.notes = notes;
    this.engine = engine;
    this.backlog = backlog;
    this.problems = problems;
  }

  void start() {
    thread.setDaemon(true);
    thread.start();
  }

  /** Returns the submission's id once it is stored. */
  long submit(CodeRequest code) {
    long id =
        backlog
            .add(code.problem(), code.source())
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
      GradeResult result = judge(problem, claim, options, progress);
      store(claim, problem, result, progress);
      engine.warmUp(options);
    } finally {
      running.remove(claim.entry().id());
    }
  }

  /** Whatever goes wrong, there is a verdict: a submission that had none would block the queue. */
  private GradeResult judge(
      Problem problem, SubmissionQueue.Claim claim, GradeOptions options, Progress progress)
      throws InterruptedException {
    SourceFile source = claim.source();
    String command = "grundy grade " + problem.id() + " " + source.name();
    Job job = Job.of(problem, new Submission(List.of(source)), options, command);
    Optional<String> hopeless = claim.reasonToGiveUp();
    if (hopeless.isPresent()) {
      return GradeResult.builder(problem, job).fault(hopeless.get()).build();
    }
    try {
      return engine.grade(job, progress);
    } catch (RuntimeException | Error e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      return GradeResult.builder(problem, job).fault(Reasons.of(e)).build();
    }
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
      notes.accept("submissions are waiting: " + lastTrouble);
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
