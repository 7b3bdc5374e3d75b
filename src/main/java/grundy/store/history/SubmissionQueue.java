package grundy.store.history;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import grundy.problem.Problem;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * An assignment's submissions that wait for a verdict. They outlive the process, and several
 * servers may take from one queue. People take turns.
 *
 * <p>Each try at grading is counted on the disk before it begins, and taken back when the server
 * stops in good order. What stays counted is the times that a server died with the submission.
 */
public final class SubmissionQueue implements AutoCloseable {
  private static final int MAX_TRIES = 3;

  /** A submission that this process alone may grade. Closing it unfinished puts it back. */
  public final class Claim implements AutoCloseable {
    private final Waiting waiting;
    private final List<SourceFile> sources;
    private final long tries;

    private Claim(Waiting waiting, List<SourceFile> sources, long tries) {
      this.waiting = waiting;
      this.sources = sources;
      this.tries = tries;
    }

    public long id() {
      return waiting.id();
    }

    public String problem() {
      return waiting.problem();
    }

    public List<SourceFile> sources() {
      return sources;
    }

    /** Present if it must not be run again, and is to be finished as {@code JE} for this reason. */
    public Optional<String> reasonToGiveUp() {
      return tries <= MAX_TRIES
          ? Optional.empty()
          : Optional.of("the server died " + MAX_TRIES + " times while it graded this submission");
    }

    /**
     * Stores the result.
     *
     * @param share the part of the problem's points that the result earns
     * @param basis names all that the verdict depends on
     */
    public void finish(Problem problem, GradeResult result, double share, String basis) {
      boolean solves = SubmissionTable.solves(problem, result);
      database.write(
          () -> {
            if (SubmissionTable.finish(database, id(), result, solves, share)) {
              regradings.finish(id(), basis);
            }
            return true;
          });
      unfinished.remove(id());
    }

    @Override
    public void close() {
      takeBackTry(id());
      claims.release(id());
    }
  }

  private record Waiting(long id, long person, String problem) {}

  private final Database database;
  private final Claims claims;
  private final String assignment;
  private final Regradings regradings;
  private final Map<Long, Waiting> unfinished = new ConcurrentHashMap<>();
  private final Map<Long, Long> lastTurnOfPerson = new HashMap<>();
  private final Map<String, SubmissionQueue> others = new ConcurrentHashMap<>();
  private long turns;
  private boolean stopped;

  SubmissionQueue(Database database, Claims claims, String assignment) {
    this.database = database;
    this.claims = claims;
    this.assignment = assignment;
    this.regradings = new Regradings(database, assignment);
  }

  /** The queue of any assignment. It shares this one's files, and only this one is closed. */
  public SubmissionQueue of(String other) {
    return other.equals(assignment)
        ? this
        : others.computeIfAbsent(other, unused -> new SubmissionQueue(database, claims, other));
  }

  SubmissionQueue stoppingOnClose() {
    database.beforeClose(this::stop);
    return this;
  }

  /**
   * Returns the id once it is on the disk, or nothing if the person has {@code maxWaiting} waiting.
   */
  public OptionalLong add(
      long person,
      String problemId,
      Problem problem,
      List<SourceFile> sources,
      boolean afterSolution,
      int maxWaiting) {
    Instant now = Instant.now();
    SourceFile source = sources.get(0);
    Account sender = new Account(assignment, person);
    return database.write(
        () -> {
          String waiting =
              "SELECT count(*) FROM submission"
                  + Account.IS
                  + " AND status <> 'done' AND verdict IS NULL";
          if (database.number(waiting, sender) >= maxWaiting) {
            return OptionalLong.empty();
          }
          long id =
              SubmissionTable.insert(database, sender, problemId, problem, source.name(), now);
          database.update("INSERT INTO waiting_source VALUES (?, ?)", id, source.text());
          if (!assignment.isEmpty()) {
            database.update("INSERT INTO sent_source VALUES (?, ?)", id, source.text());
          }
          for (SourceFile further : sources.subList(1, sources.size())) {
            database.update(
                "INSERT INTO further_source VALUES (?, ?, ?)", id, further.name(), further.text());
          }
          if (afterSolution) {
            database.update("UPDATE submission SET after_solution = 1 WHERE id = ?", id);
          }
          return OptionalLong.of(id);
        });
  }

  /**
   * Gives this result to a submission that has never had one, whether or not it is being graded.
   */
  public boolean cancel(long id, GradeResult result) {
    return database.write(
        () ->
            database.number("SELECT count(*) FROM result WHERE id = ?", id) == 0
                && SubmissionTable.finish(database, id, result, false, 0));
  }

  /**
   * Queues a problem's graded submissions again, and returns how many. Stopped ones stay stopped.
   */
  public int regrade(String problemId) {
    return database.write(() -> regradings.queue(problemId, null));
  }

  /** The same for those alone that were graded on another basis than the problem's present one. */
  public int regradeOutdated(String problemId, Problem problem, long seed, String basis) {
    if (!regradings.hasOtherBasis(problemId, basis)) {
      return 0;
    }
    return database.write(
        () -> {
          regradings.assumeBasis(problemId, problem, seed, basis);
          return regradings.queue(problemId, basis);
        });
  }

  /**
   * The next submission that no living process is grading.
   *
   * @param problems the ids that the caller knows; another server may have queued others
   * @param regrading one that has had a verdict, in place of one that has not
   */
  public synchronized Optional<Claim> take(Set<String> problems, boolean regrading) {
    if (stopped) {
      return Optional.empty();
    } else if (regrading) {
      return claimFirst(waiting(problems, false, unfinished.size() + 100));
    }
    Map<Long, Integer> running = new HashMap<>();
    unfinished.values().forEach(each -> running.merge(each.person(), 1, Integer::sum));
    List<Waiting> fresh = waiting(problems, true, Integer.MAX_VALUE);
    fresh.sort(
        Comparator.<Waiting>comparingInt(each -> running.getOrDefault(each.person(), 0))
            .thenComparingLong(each -> lastTurnOfPerson.getOrDefault(each.person(), 0L)));
    return claimFirst(fresh);
  }

  /** Oldest first: those that have never had a verdict, or else those to be regraded. */
  private List<Waiting> waiting(Set<String> problems, boolean fresh, int limit) {
    return database.query(
        "SELECT id, person, problem FROM submission WHERE status <> 'done' AND assignment = ?"
            + " AND (verdict IS NULL) = ? AND problem IN (SELECT value FROM json_each(?)) ORDER BY id LIMIT ?",
        row -> new Waiting(row.getLong(1), row.getLong(2), row.getString(3)),
        assignment,
        fresh,
        Json.write(problems),
        limit);
  }

  private Optional<Claim> claimFirst(List<Waiting> candidates) {
    for (Waiting next : candidates) {
      if (!unfinished.containsKey(next.id()) && claims.take(next.id())) {
        Optional<Claim> begun = Optional.empty();
        try {
          begun = database.write(() -> begin(next));
        } finally {
          if (begun.isEmpty()) {
            claims.release(next.id());
          }
        }
        if (begun.isPresent()) {
          unfinished.put(next.id(), next);
          lastTurnOfPerson.put(next.person(), ++turns);
          return begun;
        }
      }
    }
    return Optional.empty();
  }

  /** None if another server has finished the submission since it was listed. */
  private Optional<Claim> begin(Waiting next) throws SQLException {
    database.update(
        "UPDATE submission SET status = 'running', tries = tries + 1 WHERE id = ? AND status <> 'done'",
        next.id());
    return database.first(
        "SELECT file, source, tries FROM waiting_source JOIN submission USING (id) WHERE id = ?",
        row ->
            new Claim(
                next,
                SubmissionTable.sent(
                    database, next.id(), new SourceFile(row.getString(1), row.getString(2))),
                row.getLong(3)),
        next.id());
  }

  private synchronized void takeBackTry(long id) {
    if (unfinished.remove(id) != null) {
      try {
        database.write(
            "UPDATE submission SET tries = tries - 1 WHERE id = ? AND status <> 'done'", id);
      } catch (HistoryException unwritable) {
        // The try stays counted, which must not keep the server from stopping.
      }
    }
  }

  private synchronized void stop() {
    stopped = true;
    unfinished.keySet().forEach(this::takeBackTry);
    others.values().forEach(SubmissionQueue::stop);
  }

  @Override
  public void close() {
    database.close();
    claims.close();
  }
}
