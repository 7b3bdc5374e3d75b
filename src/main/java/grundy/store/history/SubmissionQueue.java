package grundy.store.history;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.games.CatalogProblem;
import grundy.problem.Problem;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Submissions that wait for a verdict. They outlive the process, and several servers may take from
 * one backlog. Any thread may add to it; in each process one thread takes.
 */
public final class SubmissionQueue implements AutoCloseable {
  /** A submission that this process alone may grade. Closing it unfinished puts it back. */
  public final class Claim implements AutoCloseable {
    private final HistoryEntry entry;
    private final SourceFile source;

    private Claim(HistoryEntry entry, SourceFile source) {
      this.entry = entry;
      this.source = source;
    }

    public HistoryEntry entry() {
      return entry;
    }

    public SourceFile source() {
      return source;
    }

    public void finish(Problem problem, GradeResult result) {
      database.write(() -> Rows.finish(database, entry.id(), problem, result));
    }

    @Override
    public void close() {
      claims.release(entry.id());
    }
  }

  private final Database database;
  private final Claims claims;
  private final int capacity;

  SubmissionQueue(Database database, Claims claims, int capacity) {
    this.database = database;
    this.claims = claims;
    this.capacity = capacity;
  }

  /** Returns the submission's id once it is on the disk, or nothing if the backlog is full. */
  public OptionalLong add(CatalogProblem problem, SourceFile source) {
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    return database.write(
        () -> {
          if (database.number("SELECT count(*) FROM waiting_source") >= capacity) {
            return OptionalLong.empty();
          }
          long id = Rows.insert(database, problem, source.name(), now);
          database.update("INSERT INTO waiting_source VALUES (?, ?)", id, source.text());
          return OptionalLong.of(id);
        });
  }

  /**
   * The oldest submission that no living process is grading.
   *
   * @param problems the ids that the caller knows; a later release may have queued others
   */
  public Optional<Claim> take(Set<String> problems) {
    for (HistoryEntry entry :
        database.query(
            "SELECT * FROM submission WHERE status <> 'done' ORDER BY id", HistoryEntry::read)) {
      if (problems.contains(entry.problem()) && claims.take(entry.id())) {
        List<String> source = List.of();
        try {
          source = start(entry.id());
        } finally {
          if (source.isEmpty()) {
            claims.release(entry.id());
          }
        }
        if (!source.isEmpty()) {
          return Optional.of(new Claim(entry, new SourceFile(entry.file(), source.get(0))));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the source, or nothing if another server has finished it since it was listed. */
  private List<String> start(long id) {
    return database.write(
        () -> {
          database.update(
              "UPDATE submission SET status = 'running' WHERE id = ? AND status = 'queued'", id);
          return database.query(
              "SELECT source FROM waiting_source WHERE id = ?", row -> row.getString(1), id);
        });
  }

  @Override
  public void close() {
    claims.close();
    database.close();
  }
}
