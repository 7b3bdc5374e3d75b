package grundy.store.history;

import grundy.io.Reasons;
import grundy.io.Shutdown;
import grundy.io.Threads;
import grundy.io.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.jdbc4.JDBC4Connection;

/**
 * One connection, for any number of threads. Every failure is a {@link HistoryException}.
 *
 * <p>A write goes to SQLite's log. It is copied into the file itself a moment later, and on
 * closing, which a signal does too. So a copy of that one file holds everything.
 */
final class Database implements AutoCloseable {
  static final String START_ANEW =
      "move it away to start a new history, or set GRUNDY_HOME to another folder";

  private static final int LOCK_WAIT_MILLIS = 10_000;
  private static final long CHECKPOINT_MILLIS = 1_000;

  /** What is done in one transaction. */
  interface Work<T> {
    T run() throws SQLException;
  }

  /** Turns the current row into a value. */
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final String name;
  private final Connection connection;
  private final Thread onShutdown = new Thread(this::close, "grundy-history");
  private volatile Runnable beforeClose = () -> {};
  private boolean needsCheckpoint;
  private boolean closed;

  private Database(String name, String location) {
    this.name = name;
    Properties settings = new Properties();
    settings.setProperty("busy_timeout", Integer.toString(LOCK_WAIT_MILLIS));
    settings.setProperty("jdbc.get_generated_keys", "false");
    try {
      // Not through DriverManager, which searches the class path for drivers.
      this.connection = new JDBC4Connection("jdbc:sqlite:" + location, location, settings);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Opens the file, creating or upgrading it. One that is not understood is never written to. */
  static Database open(Path home, Path file) {
    try {
      WholeFile.makeFolder(home);
    } catch (IOException e) {
      throw unusable(file.toString(), Reasons.of(e), e);
    }
    NativeLibrary.load(home);
    // As a URI, because the driver takes a "?" in a plain path for the start of its options.
    return new Database(file.toString(), file.toUri().toASCIIString()).prepared();
  }

  static Database inMemory(Path home) {
    NativeLibrary.load(home);
    return new Database("the history in memory", ":memory:").prepared();
  }

  private Database prepared() {
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      close();
    }
    try {
      if (Schema.versionOf(this) < Schema.VERSION) {
        useWriteAheadLog();
        write(() -> Schema.upgrade(this));
      }
      return this;
    } catch (HistoryException e) {
      close();
      throw e;
    }
  }

  /** Lets readers go on during a write. It retries, as SQLite does not wait for this one lock. */
  private void useWriteAheadLog() {
    for (int waited = 0; ; waited += 10) {
      try {
        execute("PRAGMA journal_mode = WAL");
        return;
      } catch (SQLException e) {
        if (codeOf(e) != SQLiteErrorCode.SQLITE_BUSY || waited >= LOCK_WAIT_MILLIS) {
          throw failure(e);
        }
        LockSupport.parkNanos(10_000_000);
      }
    }
  }

  /** When this returns, the work is on the disk. */
  synchronized <T> T write(Work<T> work) {
    try {
      execute("BEGIN IMMEDIATE");
      // A newer release may have upgraded the file since it was opened.
      Schema.versionOf(this);
      T result = work.run();
      execute("COMMIT");
      checkpointSoon();
      return result;
    } catch (SQLException | RuntimeException e) {
      try {
        execute("ROLLBACK");
      } catch (SQLException noTransaction) {
        e.addSuppressed(noTransaction);
      }
      throw e instanceof SQLException refused ? failure(refused) : (RuntimeException) e;
    }
  }

  /** A transaction of one statement. */
  void write(String sql, @Nullable Object... values) {
    write(() -> update(sql, values));
  }

  private void checkpointSoon() {
    if (!needsCheckpoint) {
      needsCheckpoint = true;
      Threads.start("checkpoint", this::checkpointUntilDone);
    }
  }

  private synchronized void checkpointUntilDone() {
    try {
      while (needsCheckpoint && !closed) {
        wait(CHECKPOINT_MILLIS);
        checkpoint();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Waits for nobody. What another program's reading holds back stays in the log for now. */
  private void checkpoint() {
    try {
      needsCheckpoint =
          needsCheckpoint
              && query(
                      "PRAGMA wal_checkpoint(PASSIVE)",
                      row ->
                          row.getBoolean("busy") || row.getInt("checkpointed") < row.getInt("log"))
                  .get(0);
    } catch (HistoryException fullDisk) {
      // The log keeps it.
    }
  }

  /** For use within {@link #write}. Returns how many rows changed. */
  int update(String sql, @Nullable Object... values) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, values);
      return statement.executeUpdate();
    }
  }

  synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, values);
      List<T> found = new ArrayList<>();
      try (ResultSet row = statement.executeQuery()) {
        while (row.next()) {
          found.add(reader.read(row));
        }
      }
      return found;
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** The first row's value, if there is a row and the value is not null. */
  <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... values) {
    return query(sql, reader, values).stream().filter(Objects::nonNull).findFirst();
  }

  List<String> texts(String sql, @Nullable Object... values) {
    return query(sql, row -> row.getString(1), values);
  }

  long number(String sql, @Nullable Object... values) {
    return query(sql, row -> row.getLong(1), values).get(0);
  }

  /** An account fills two places, as in {@link Account#IS}. */
  private static void bind(PreparedStatement statement, @Nullable Object[] values)
      throws SQLException {
    int place = 1;
    for (Object value : values) {
      if (value instanceof Account account) {
        statement.setString(place++, account.assignment());
        statement.setLong(place++, account.person());
      } else {
        statement.setObject(place++, value);
      }
    }
  }

  /** Runs any number of statements. */
  void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  HistoryException damaged(String how) {
    return leftAlone("is damaged (" + how + ")", START_ANEW);
  }

  HistoryException leftAlone(String finding, String cure) {
    return new HistoryException(name + " " + finding + ", and was left as it is; " + cure);
  }

  /** Only real damage may advise the user to give the file up. */
  synchronized HistoryException failure(SQLException e) {
    if (closed) {
      return new HistoryException(name + " is closed, since Grundy is stopping", e);
    }
    // The driver puts SQLite's own words last, in brackets.
    String reason = Reasons.of(e).replaceFirst("(?s)^\\[\\w+\\] .*? \\((.*)\\)$", "$1");
    return switch (codeOf(e)) {
      case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged(reason);
      case SQLITE_BUSY ->
          new HistoryException(name + " is locked by another program; close that program", e);
      case SQLITE_FULL ->
          new HistoryException("the disk that holds " + name + " is full; free some space", e);
      case SQLITE_READONLY ->
          new HistoryException(
              name
                  + " is read-only; let yourself write to it and its folder, or set GRUNDY_HOME to another folder",
              e);
      case SQLITE_CANTOPEN, SQLITE_IOERR, SQLITE_PERM -> unusable(name, reason, e);
      default ->
          new HistoryException(
              "SQLite refused a request on "
                  + name
                  + " ("
                  + reason
                  + "); keep the file, and report this as a fault in Grundy unless you changed its tables",
              e);
    };
  }

  static HistoryException unusable(String name, String reason, Throwable cause) {
    return new HistoryException(
        "cannot use "
            + name
            + ": "
            + reason
            + "; check its permissions and the free space, or set GRUNDY_HOME to another folder",
        cause);
  }

  /** The low byte is the kind of error, and the rest its details. */
  private static SQLiteErrorCode codeOf(SQLException e) {
    return SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff);
  }

  /** For a connection that only reads, so that a signal need not wait for a long query. */
  void abandonOnShutdown() {
    Shutdown.removeHook(onShutdown);
  }

  /** The action may still write. It runs when a signal closes the database too. */
  void beforeClose(Runnable action) {
    beforeClose = action;
  }

  @Override
  public void close() {
    beforeClose.run();
    disconnect();
    Shutdown.removeHook(onShutdown);
  }

  private synchronized void disconnect() {
    // The last connection removes the log, but of two that close at once neither is the last.
    synchronized (Database.class) {
      checkpoint();
      closed = true;
      try {
        connection.close();
      } catch (SQLException e) {
        // All that was committed is in the log, which the next connection takes up.
      }
    }
  }
}
