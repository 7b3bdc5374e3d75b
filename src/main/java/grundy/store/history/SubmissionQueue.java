package grundy.store.history;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.games.CatalogProblem;
import grundy.problem.Problem;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Submissions that wait for a verdict. They outlive the process, and several servers may take from
 * one queue. Any thread may add to it; in each process one thread takes.
 *
 * <p>Each try at grading is counted on the disk before it begins, and taken back when the server
 * stops in good order. What stays counted is the times that a server died with the submission.
 */
public final class SubmissionQueue implements AutoCloseable {
  private static final int MAX_TRIES = 3;

  /** A submission that this process alone may grade. Closing it unfinished puts it back. */
  public final class Claim implements AutoCloseable {
    private final HistoryEntry entry;
    private final SourceFile source;
    private final long tries;

    private Claim(HistoryEntry entry, SourceFile source, long tries) {
      this.tries = tries;
      this.entry = entry;
      this.source = source;
    }

    public HistoryEntry entry() {
      return entry;
    }

    public SourceFile source() {
      return source;
    }

    /** Present if it must not be run again, and is to be finished as {@code JE} for this reason. */
    public Optional<String> reasonToGiveUp() {
      return tries <= MAX_TRIES
          ? Optional.empty()
          : Optional.of("the server died " + MAX_TRIES + " times while it graded this submission");
    }

    public void finish(Problem problem, GradeResult result) {
      database.write(
          () -> {
            database.update("DELETE FROM tries WHERE id = ?", entry.id());
            return SubmissionTable.finish(database, entry.id(), problem, result);
          });
      unfinished.remove(this);
    }

    @Override
    public void close() {
      takeBackTry(this);
      claims.release(entry.id());
    }
  }

  private final Database database;
  private final Claims claims;
  private final int capacity;
  private final Set<Claim> unfinished = ConcurrentHashMap.newKeySet();

  /** Ctrl-C and SIGTERM end the JVM without closing anything. */
  private final Thread shutdownHook = new Thread(this::stop, "grundy-queue");

  private boolean stopped;

  SubmissionQueue(Database database, Claims claims, int capacity) {
    this.database = database;
    this.claims = claims;
    this.capacity = capacity;
    Runtime.getRuntime().addShutdownHook(shutdownHook);
  }

  /** Returns the submission's id once it is on the disk, or nothing if the queue is full. */
  public OptionalLong add(CatalogProblem problem, SourceFile source) {
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    return database.write(
        () -> {
          if (database.number("SELECT count(*) FROM waiting_source") >= capacity) {
            return OptionalLong.empty();
          }
          long id = SubmissionTable.insert(database, problem, source.name(), now);
          database.update("INSERT INTO waiting_source VALUES (?, ?)", id, source.text());
          return OptionalLong.of(id);
        });
  }

  /**
   * The oldest submission that no living process is grading.
   *
   * @param problems the ids that the caller knows; a later release may have queued others
   */
  public synchronized Optional<Claim> take(Set<String> problems) {
    String waiting = "SELECT * FROM submission WHERE status <> 'done' ORDER BY id";
    for (HistoryEntry entry : database.query(waiting, HistoryEntry::read)) {
      if (!stopped && problems.contains(entry.problem()) && claims.take(entry.id())) {
        List<Claim> begun = List.of();
        try {
          begun = database.write(() -> begin(entry));
        } finally {
          if (begun.isEmpty()) {
            claims.release(entry.id());
          }
        }
        if (unfinished.addAll(begun)) {
          return Optional.of(begun.get(0));
        }
      }
    }
    return Optional.empty();
  }

  /** One claim, or none if another server has finished the submission since it was listed. */
  private List<Claim> begin(HistoryEntry entry) throws SQLException {
    long id = entry.id();
    database.update(
        "UPDATE submission SET status = 'running' WHERE id = ? AND status = 'queued'", id);
    database.update(
        "INSERT INTO tries SELECT id, 1 FROM waiting_source WHERE id = ?"
            + " ON CONFLICT DO UPDATE SET begun = begun + 1",
        id);
    return database.query(
        "SELECT source, begun FROM waiting_source JOIN tries USING (id) WHERE id = ?",
        row -> new Claim(entry, new SourceFile(entry.file(), row.getString(1)), row.getLong(2)),
        id);
  }

  private synchronized void takeBackTry(Claim claim) {
    if (unfinished.remove(claim)) {
      try {
        database.write(
            () ->
                database.update(
                    "UPDATE tries SET begun = begun - 1 WHERE id = ?", claim.entry.id()));
      } catch (HistoryException unwritable) {
        // The try stays counted, which must not keep the server from stopping.
      }
    }
  }

  private synchronized void stop() {
    stopped = true;
    unfinished.forEach(this::takeBackTry);
  }

  @Override
  public void close() {
    stop();
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The hook finds nothing left to do.
    }
    claims.close();
    database.close();
  }
}
