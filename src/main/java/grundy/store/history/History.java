package grundy.store.history;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Past gradings. Safe to share between threads. What fails throws {@link HistoryException}. */
public final class History implements AutoCloseable {
  private static final String FILE = "history.db";
  private static final String OF_PROBLEM = " WHERE problem = ? AND built_in";

  /** About 6,000 gradings. SQLite checks so many bytes while the compiler runs. */
  static final long ALWAYS_CHECKED_BYTES = 64L << 20;

  private final Database database;
  private final @Nullable Path home;

  private History(Database database, @Nullable Path home) {
    this.database = database;
    this.home = home;
  }

  /** The history under this folder, which is created if there is none. */
  public static History open(Path home) {
    return new History(Database.open(home, home.resolve(FILE)), home);
  }

  /** For a reader, which should create nothing. */
  public static Optional<History> openIfPresent(Path home) {
    return Files.notExists(home.resolve(FILE)) ? Optional.empty() : Optional.of(open(home));
  }

  /** A history that ends with this process, for when the real one cannot be used. */
  public static History inMemory(Path home) {
    return new History(Database.inMemory(home), null);
  }

  /** Reads the whole file and tries a write, since a fault otherwise shows only when it is met. */
  public void checkUsable() {
    checkIntact();
    database.write(() -> database.update("DELETE FROM waiting_source WHERE false"));
  }

  /**
   * Looks for damage before a grading is recorded, since a write notices only the pages that it
   * touches. A larger file is read at every second grading, or third, and so on, which keeps the
   * average cost the same. Once damage is found nothing is recorded, so every later call finds it.
   */
  public void checkIntactIfDue() {
    long bytes =
        database.number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    long lastId = database.number("SELECT max(id) FROM submission");
    if (lastId % (1 + bytes / ALWAYS_CHECKED_BYTES) == 0) {
      checkIntact();
    }
  }

  private void checkIntact() {
    if (!database.query("PRAGMA quick_check(1)", row -> row.getString(1)).contains("ok")) {
      throw database.damaged("it fails SQLite's integrity check");
    }
  }

  /** The queue of this history. It has its own connection, so that reading never waits for it. */
  public SubmissionQueue openBacklog(int capacity) {
    database.write(() -> database.update(Schema.ADD_TRIES));
    if (home == null) {
      return new SubmissionQueue(database, Claims.ofThisProcess(), capacity);
    }
    Claims claims = Claims.in(home.resolve("history.claims"));
    try {
      return new SubmissionQueue(Database.open(home, home.resolve(FILE)), claims, capacity);
    } catch (HistoryException e) {
      claims.close();
      throw e;
    }
  }

  /** Keeps a grading of all the problem's cases, and returns its id. */
  public long record(Problem problem, GradeResult result) {
    String file = result.sources().isEmpty() ? "" : result.sources().get(0).name();
    return database.write(
        () -> {
          long id = SubmissionTable.insert(database, problem, file, result.gradedAt());
          SubmissionTable.finish(database, id, problem, result);
          return id;
        });
  }

  /** Newest first. With the id of a built-in problem, only that problem's. */
  public List<HistoryEntry> list(@Nullable String problem, long skip, int limit) {
    String page = " ORDER BY id DESC LIMIT ? OFFSET ?";
    return problem == null
        ? database.query("SELECT * FROM submission" + page, HistoryEntry::read, limit, skip)
        : database.query(
            "SELECT * FROM submission" + OF_PROBLEM + page,
            HistoryEntry::read,
            problem,
            limit,
            skip);
  }

  /** How many entries {@link #list} has in all. */
  public long count(@Nullable String problem) {
    return problem == null
        ? database.number("SELECT count(*) FROM submission")
        : database.number("SELECT count(*) FROM submission" + OF_PROBLEM, problem);
  }

  /** How many earlier submissions have no verdict yet. */
  public long countWaitingBefore(long id) {
    return database.number("SELECT count(*) FROM submission WHERE status <> 'done' AND id < ?", id);
  }

  public Optional<StoredSubmission> find(long id) {
    record Stored(HistoryEntry entry, @Nullable String source, @Nullable String json) {}
    return database
        .query(
            "SELECT * FROM submission LEFT JOIN waiting_source USING (id)"
                + " LEFT JOIN result USING (id) WHERE id = ?",
            row ->
                new Stored(HistoryEntry.read(row), row.getString("source"), row.getString("json")),
            id)
        .stream()
        .findFirst()
        .map(stored -> detail(stored.entry(), stored.source(), stored.json()));
  }

  private StoredSubmission detail(
      HistoryEntry entry, @Nullable String source, @Nullable String json) {
    if (source != null) {
      return new StoredSubmission(entry, List.of(new SourceFile(entry.file(), source)), null);
    }
    GradeResult result = json == null ? null : StoredResult.read(json);
    if (result == null) {
      throw database.damaged("the result of submission " + entry.id() + " cannot be read");
    }
    return new StoredSubmission(entry, result.sources(), result);
  }

  /** By problem id. A problem that is absent is untried. */
  public Map<String, Standing> standings() {
    Map<String, Standing> standings = new HashMap<>();
    for (Map.Entry<String, Boolean> problem :
        database.query(
            "SELECT problem, max(solves) FROM submission WHERE built_in GROUP BY problem",
            row -> Map.entry(row.getString(1), row.getBoolean(2)))) {
      standings.put(problem.getKey(), problem.getValue() ? Standing.SOLVED : Standing.TRIED);
    }
    return standings;
  }

  @Override
  public void close() {
    database.close();
  }
}
