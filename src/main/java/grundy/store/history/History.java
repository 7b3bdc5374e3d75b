package grundy.store.history;

import static java.util.Objects.requireNonNull;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.io.Reasons;
import grundy.io.Threads;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One account's past gradings. Safe to share between threads. What fails throws {@link
 * HistoryException}.
 */
public final class History implements AutoCloseable {
  private static final String FILE = "history.db";

  /** What {@code grade} recorded for a folder may be any folder's of that name. */
  private static final String SERVED =
      " AND (built_in OR assignment <> '' OR problem IN (SELECT id FROM own_problem))";

  /** About 6,000 gradings. SQLite checks so many bytes while the compiler runs. */
  static final long ALWAYS_CHECKED_BYTES = 64L << 20;

  private static final Duration CHECK_DELAY = Duration.ofSeconds(5);

  private final Database database;
  private final @Nullable Path home;

  private final Account account;

  private History(Database database, @Nullable Path home, Account account) {
    this.database = database;
    this.account = account;
    this.home = home;
  }

  /** The history under this folder, which is created if there is none. */
  public static History open(Path home) {
    return new History(Database.open(home, home.resolve(FILE)), home, Account.OWNER);
  }

  /** For a reader, which should create nothing. */
  public static Optional<History> openIfPresent(Path home) {
    return Files.notExists(home.resolve(FILE)) ? Optional.empty() : Optional.of(open(home));
  }

  /** A history that ends with this process, for when the real one cannot be used. */
  public static History inMemory(Path home) {
    return new History(Database.inMemory(home), null, Account.OWNER);
  }

  /** The same file as another account sees it. Only the history that was opened is closed. */
  public History of(Account other) {
    return new History(database, home, other);
  }

  public Drafts drafts() {
    return new Drafts(database, account);
  }

  public ProblemIds problemIds() {
    return new ProblemIds(database);
  }

  /**
   * Reads the whole file and tries a write, since a fault otherwise shows only when it is met. A
   * large file is read in the background, and {@code later} hears of any damage.
   */
  public void checkUsable(Consumer<String> later) {
    if (home == null || bytes() <= ALWAYS_CHECKED_BYTES) {
      checkIntact();
    } else {
      Path folder = home;
      Threads.start(
          "integrity",
          () -> {
            try (History other = open(folder)) {
              // The first pages go first.
              LockSupport.parkNanos(CHECK_DELAY.toNanos());
              other.database.abandonOnShutdown();
              other.checkIntact();
            } catch (HistoryException e) {
              later.accept(e.getMessage());
            }
          });
    }
    database.write("DELETE FROM waiting_source WHERE false");
  }

  /**
   * Looks for damage before a grading is recorded, since a write notices only the pages that it
   * touches. A larger file is read at every second grading, or third, and so on, which keeps the
   * average cost the same. Once damage is found nothing is recorded, so every later call finds it.
   */
  public void checkIntactIfDue() {

    long lastId = database.number("SELECT max(id) FROM submission");
    if (lastId % (1 + bytes() / ALWAYS_CHECKED_BYTES) == 0) {
      checkIntact();
    }
  }

  private long bytes() {
    return database.number(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
  }

  private void checkIntact() {
    if (!database.texts("PRAGMA quick_check(1)").contains("ok")) {
      throw database.damaged("it fails SQLite's integrity check");
    }
  }

  /**
   * The queue of this account's assignment, with its own connection, so that reading never waits
   * for it.
   */
  public SubmissionQueue openQueue() {
    if (home == null) {
      return new SubmissionQueue(database, Claims.ofThisProcess(), account.assignment())
          .stoppingOnClose();
    }
    Claims claims = Claims.in(home.resolve("history.claims"));
    try {
      return new SubmissionQueue(
              Database.open(home, home.resolve(FILE)), claims, account.assignment())
          .stoppingOnClose();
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
          long id =
              SubmissionTable.insert(
                  database, account, problem.id(), problem, file, Instant.parse(result.gradedAt()));
          SubmissionTable.finish(
              database,
              id,
              result,
              problem.publishedSolution().isPresent() && SubmissionTable.solves(problem, result),
              0);
          return id;
        });
  }

  /** Newest first. With a problem's id, only that problem's. */
  public List<HistoryEntry> list(@Nullable String problem, long skip, int limit) {
    return database.query(
        "SELECT *" + from(problem) + " ORDER BY id DESC LIMIT ? OFFSET ?",
        HistoryEntry::read,
        account,
        problem,
        limit,
        skip);
  }

  /** How many entries {@link #list} has in all. */
  public long count(@Nullable String problem) {
    return database.number("SELECT count(*)" + from(problem), account, problem);
  }

  private static String from(@Nullable String problem) {
    return " FROM submission"
        + Account.IS
        + (problem == null ? " AND ? IS NULL" : " AND problem = ?" + SERVED);
  }

  /** How many earlier submissions to the assignment, by anyone, have no verdict yet. */
  public long countWaitingBefore(long id) {
    return database.number(
        "SELECT count(*) FROM submission WHERE status <> 'done' AND assignment = ? AND (verdict IS NULL) = 1 AND id < ?",
        account.assignment(),
        id);
  }

  public Optional<StoredSubmission> find(long id) {
    record Stored(HistoryEntry entry, @Nullable String source, @Nullable String json) {}
    return database
        .first(
            "SELECT * FROM submission LEFT JOIN waiting_source USING (id)"
                + " LEFT JOIN result USING (id)"
                + Account.IS
                + " AND id = ?",
            row ->
                new Stored(HistoryEntry.read(row), row.getString("source"), row.getString("json")),
            account,
            id)
        .map(stored -> detail(stored.entry(), stored.source(), stored.json()));
  }

  private StoredSubmission detail(
      HistoryEntry entry, @Nullable String source, @Nullable String json) {
    if (source != null) {
      return new StoredSubmission(
          entry,
          SubmissionTable.sent(database, entry.id(), new SourceFile(entry.file(), source)),
          null);
    }
    GradeResult result = read(entry.id(), json);
    return new StoredSubmission(entry, result.sources(), result);
  }

  private GradeResult read(long id, @Nullable String json) {
    return Optional.ofNullable(json)
        .map(StoredResult::read)
        .orElseThrow(() -> database.damaged("the result of submission " + id + " cannot be read"));
  }

  /** By problem id. A problem that is absent is untried. */
  public Map<String, Standing> standings() {
    return database
        .query(
            "SELECT problem, max(solves) FROM submission"
                + Account.IS
                + SERVED
                + " GROUP BY problem",
            row ->
                Map.entry(row.getString(1), row.getBoolean(2) ? Standing.SOLVED : Standing.TRIED),
            account)
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  @Override
  public void close() {
    database.close();
  }

  /** Whose submission to this account's assignment it is. For the teacher. */
  public Optional<Account> authorOf(long id) {
    return database.first(
        "SELECT person FROM submission WHERE assignment = ? AND id = ?",
        row -> new Account(account.assignment(), row.getLong(1)),
        account.assignment(),
        id);
  }

  /** What regradings have replaced, oldest first. */
  public List<GradeResult> earlierResults(long id) {
    return database
        .texts("SELECT json FROM earlier_result WHERE id = ? ORDER BY rowid", id)
        .stream()
        .flatMap(json -> Optional.ofNullable(StoredResult.read(json)).stream())
        .toList();
  }

  public Classes classes() {
    return new Classes(database);
  }

  public People people() {
    return new People(database, account.assignment());
  }

  public MarkRecords markRecords() {
    return new MarkRecords(database, account.assignment());
  }

  /** What a submission was sent to. {@code assignment} is as in an {@link Account}. */
  public record Destination(String assignment, String problem) {}

  /** That of anyone's submission. */
  public Optional<Destination> destinationOf(long id) {
    return database.first(
        "SELECT assignment, problem FROM submission WHERE id = ?",
        row -> new Destination(row.getString(1), row.getString(2)),
        id);
  }

  public Secrets secrets() {
    return new Secrets(database, account);
  }

  /**
   * The result that its mark rests on, even while a regrading is under way or after one that
   * failed.
   */
  public GradeResult resultOf(Attempt attempt) {
    GradeResult result =
        read(
            attempt.id(),
            database.texts("SELECT json FROM result WHERE id = ?", attempt.id()).get(0));
    return result.verdict() != Verdict.JE || attempt.share() < 0
        ? result
        : earlierResults(attempt.id()).stream()
            .filter(old -> old.verdict() != Verdict.JE)
            .reduce((older, newer) -> newer)
            .orElse(result);
  }

  /** The start of its failing input, or nothing. Quicker than reading the whole result. */
  public String failingInputOf(Attempt attempt, int characters) {
    return database
        .texts(
            "SELECT coalesce(substr(json ->> '$.counterexample.input', 1, ?), '') FROM result WHERE id = ?",
            characters,
            attempt.id())
        .get(0);
  }

  /**
   * How many submissions to the assignment wait for a verdict or a regrading. With a time, those
   * made before it.
   */
  public long countWaiting(@Nullable Instant before) {
    return database.number(
        "SELECT count(*) FROM submission WHERE status <> 'done' AND assignment = ? AND submitted_at < coalesce(?, 'z')",
        account.assignment(),
        Objects.toString(before, null));
  }

  /** The ids of the problems that anyone has submitted to in the assignment. */
  public List<String> problemsTried() {
    return database.texts(
        "SELECT DISTINCT problem FROM submission WHERE assignment = ?", account.assignment());
  }

  /** Keeps the machine's other users from a class's sources and hidden cases. */
  public void makePrivate() {
    for (String ending : home == null ? List.<String>of() : List.of("", "-wal", "-shm")) {
      Path file = requireNonNull(home).resolve(FILE + ending);
      try {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
      } catch (NoSuchFileException notYet) {
        // SQLite makes it with the permissions of the first.
      } catch (IOException e) {
        throw Database.unusable(file.toString(), Reasons.of(e), e);
      }
    }
  }

  public boolean isOnDisk() {
    return home != null;
  }
}
