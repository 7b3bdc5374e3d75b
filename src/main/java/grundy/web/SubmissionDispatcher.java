package grundy.web;

import grundy.engine.GraderPool;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.io.Reasons;
import grundy.io.Threads;
import grundy.io.Words;
import grundy.problem.Verdict;
import grundy.store.history.HistoryException;
import grundy.store.history.SubmissionQueue;
import grundy.web.http.Refusal;
import grundy.web.site.ProblemSet;
import grundy.web.site.Served;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Takes one assignment's submissions from its queue, has them graded, and stores the results. */
public final class SubmissionDispatcher implements AutoCloseable {

  private record Running(Progress progress, Thread thread) {}

  private final Services services;
  private final GraderPool graders;
  private final SubmissionQueue queue;
  private final ProblemSet problems;
  private final Audience audience;

  private final Map<Long, Running> running = new ConcurrentHashMap<>();

  private final Map<String, String> queuedForBasis = new HashMap<>();
  private boolean closed;

  SubmissionDispatcher(
      Services services, SubmissionQueue queue, ProblemSet problems, Audience audience) {
    this.services = services;
    this.graders = services.graders;
    this.queue = queue;
    this.problems = problems;
    this.audience = audience;
  }

  /** Returns the submission's id once it is stored. */
  long submit(CodeRequest code) {
    int most = audience.maxWaiting();
    long id =
        queue
            .add(
                code.viewer().account().person(),
                code.served().id(),
                code.served().problem(),
                code.sources(),
                audience.isAfterSolution(code.viewer(), code.served()),
                most)
            .orElseThrow(
                () ->
                    new Refusal(
                        Refusal.QUEUE_FULL,
                        "You have "
                            + Words.count(most, "submission")
                            + " waiting. Submit again when one has its verdict."));
    services.wake();
    return id;
  }

  /** Does nothing to a submission that has had a verdict. */
  void stop(long id, Served served, List<SourceFile> sources) {
    GradeResult stopped =
        GradeResult.builder(served.problem(), job(served, sources))
            .verdict(Verdict.SKIPPED, "You stopped it before it had a verdict.")
            .build();
    if (queue.cancel(id, stopped)) {
      Optional.ofNullable(running.get(id)).ifPresent(grading -> grading.thread().interrupt());
    }
  }

  /** Reads the problem again, and returns how many submissions will be graded again. */
  public int regrade(String problem) throws InterruptedException {
    problems.reload(problem);
    synchronized (this) {
      int count = queue.regrade(problem);
      services.wake();
      return count;
    }
  }

  /** Queues what was graded on other cases, limits or seed than the problem has now. */
  public synchronized void regradeOutdated(String problem) {
    Served served = problems.get(problem);
    String basis = audience.basis(served);
    if (!closed && !basis.equals(queuedForBasis.get(problem))) {
      int count =
          queue.regradeOutdated(problem, served.problem(), audience.options(served).seed(), basis);
      queuedForBasis.put(problem, basis);
      services.wake();
      if (count > 0) {
        services.notes.accept(
            "regrading "
                + Words.count(count, "submission")
                + " to "
                + problem
                + ", whose cases, limits or seed have changed; the Class page shows whose marks move");
      }
    }
  }

  void followFiles() throws InterruptedException {
    audience.followFiles(this);
  }

  int countRunning() {
    return running.size();
  }

  /** Present while this server grades the submission. */
  Optional<Progress> progressOf(long id) {
    return Optional.ofNullable(running.get(id)).map(Running::progress);
  }

  Optional<String> obstacle() {
    return graders.obstacle();
  }

  /** Whether there was a submission to start. */
  boolean startNext(boolean regrading) {
    Set<String> ready =
        problems.ids().stream()
            .filter(id -> problems.obstacle(id).isEmpty())
            .collect(Collectors.toSet());
    Optional<SubmissionQueue.Claim> next = queue.take(ready, regrading);
    next.ifPresent(
        claim -> {
          Progress progress = new Progress(problems.get(claim.problem()).title());
          Thread thread =
              Threads.unstarted("submission-" + claim.id(), () -> grade(claim, progress));
          running.put(claim.id(), new Running(progress, thread));
          thread.start();
        });
    return next.isPresent();
  }

  /** While a problem's files are changing or broken, its submission goes back to the queue. */
  @SuppressWarnings("ReferenceEquality")
  private void grade(SubmissionQueue.Claim claim, Progress progress) {
    try (claim) {
      problems.look(claim.problem());
      for (boolean first = true; problems.obstacle(claim.problem()).isEmpty(); first = false) {
        Served served = problems.get(claim.problem());
        String basis = audience.basis(served);
        GradeResult result = judge(served, claim, progress);
        problems.look(claim.problem());
        // Files that were saved again unchanged may have been read half written, so that costs one
        // more grading. No more, since a log among them may never rest.
        boolean touched = first && served != problems.get(claim.problem());
        if (!touched && store(claim, served, basis, result, progress)) {
          graders.prepare(audience.options(served));
          break;
        }
      }
    } catch (InterruptedException stopped) {
      // Unless its owner stopped it, the submission stays in the queue.
    } finally {
      running.remove(claim.id());
      services.wake();
    }
  }

  private Job job(Served served, List<SourceFile> sources) {
    return Job.of(
        served.problem(),
        new Submission(sources),
        audience.options(served),
        served.command("grade", sources));
  }

  /** Whatever goes wrong, there is a verdict: a submission that had none would block the queue. */
  private GradeResult judge(Served served, SubmissionQueue.Claim claim, Progress progress)
      throws InterruptedException {
    Job job = job(served, claim.sources());
    Optional<String> hopeless = claim.reasonToGiveUp();
    if (hopeless.isPresent()) {
      return GradeResult.builder(served.problem(), job).fault(hopeless.get()).build();
    }
    try {
      return graders.grade(job, progress);
    } catch (RuntimeException | Error e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      return GradeResult.builder(served.problem(), job).fault(Reasons.of(e)).build();
    }
  }

  /**
   * Waits out a full disk or a lock, since grading again would only meet it again. False if the
   * problem has changed meanwhile: a regrading passes over what is in hand.
   */
  private boolean store(
      SubmissionQueue.Claim claim,
      Served served,
      String basis,
      GradeResult result,
      Progress progress)
      throws InterruptedException {
    while (!Thread.interrupted()) {
      try {
        synchronized (this) {
          if (problems.obstacle(served.id()).isPresent()
              || !basis.equals(audience.basis(problems.get(served.id())))) {
            return false;
          }
          claim.finish(served.problem(), result, audience.share(served, result), basis);
        }
        services.report(null);
        return true;
      } catch (HistoryException e) {
        services.report(e);
        progress.say(
            result.verdict().title(), "It cannot be stored yet. The server's terminal says why.");
        Thread.sleep(Services.LOOK_AGAIN_MILLIS);
      }
    }
    throw new InterruptedException();
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    List<Thread> gradings = running.values().stream().map(Running::thread).toList();
    gradings.forEach(Thread::interrupt);
    gradings.forEach(Threads::stop);
  }
}
