package grundy.store.history;

import grundy.problem.Headline;
import grundy.problem.Verdict;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A line of the history.
 *
 * @param builtIn false for a problem of the user's own, whatever its id
 * @param submittedAt an ISO 8601 instant
 * @param status "queued", "running" or "done"
 * @param verdict absent until it is done
 * @param partial as in {@link Headline}
 * @param cpuMillis of the slowest case
 * @param solves it counts as solving the problem
 */
public record HistoryEntry(
    long id,
    String problem,
    boolean builtIn,
    String title,
    String file,
    String submittedAt,
    String status,
    @Nullable Verdict verdict,
    boolean partial,
    int passed,
    int cases,
    long cpuMillis,
    boolean solves) {

  public Optional<Headline> headline() {
    return Optional.ofNullable(verdict).map(given -> new Headline(given, partial));
  }

  /** When it was submitted, to the minute and in this machine's time zone. */
  public String localTime() {
    return localTime(submittedAt);
  }

  public static String localTime(String instant) {
    return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
        .format(Instant.parse(instant).atZone(ZoneId.systemDefault()));
  }

  /** A deadline is a whole second, as {@link #submittedAt} is. */
  public boolean isAfter(@Nullable Instant deadline) {
    return deadline != null && !Instant.parse(submittedAt).isBefore(deadline);
  }

  static HistoryEntry read(ResultSet row) throws SQLException {
    String verdict = row.getString("verdict");
    return new HistoryEntry(
        row.getLong("id"),
        row.getString("problem"),
        row.getBoolean("built_in"),
        row.getString("title"),
        row.getString("file"),
        row.getString("submitted_at"),
        row.getString("status"),
        verdict == null ? null : Verdict.valueOf(verdict),
        row.getBoolean("partial"),
        row.getInt("passed"),
        row.getInt("cases"),
        row.getLong("cpu_millis"),
        row.getBoolean("solves"));
  }
}
