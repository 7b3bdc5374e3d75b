package grundy.store.history;

import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What the marks of one assignment are worked out from. It is read for many people at once. */
public final class MarkRecords {
  private static final String OF_PEOPLE =
      " WHERE assignment = ?1 AND person IN (SELECT value FROM json_each(?2))";

  /**
   * One person's.
   *
   * @param attempts oldest first, and without those that were stopped
   * @param regraded without a regrading that is under way
   * @param corrections by problem
   */
  public record OfPerson(
      List<Attempt> attempts, List<Regraded> regraded, Map<String, Correction> corrections) {}

  public record Grading(String judgedId, String basis) {}

  private final Database database;
  private final String assignment;

  MarkRecords(Database database, String assignment) {
    this.database = database;
    this.assignment = assignment;
  }

  /** By a person's number, for any of these. */
  public Function<Long, OfPerson> of(List<Long> people) {
    Map<Long, List<Attempt>> attempts =
        byPerson(
            "SELECT person, id, problem, unixepoch(submitted_at), verdict, coalesce(share, -1), after_solution FROM submission"
                + OF_PEOPLE
                + " AND verdict <> 'SKIPPED' ORDER BY person, id",
            people,
            row ->
                new Attempt(
                    row.getLong(2),
                    row.getString(3),
                    Instant.ofEpochSecond(row.getLong(4)),
                    Verdict.valueOf(row.getString(5)),
                    row.getDouble(6),
                    row.getBoolean(7)));
    Map<Long, List<Regraded>> regraded =
        byPerson(
            "SELECT * FROM (SELECT person, id, begun_at, old_share, new_share,"
                + " max(new_share IS NULL) OVER (PARTITION BY person, begun_at) AS unfinished"
                + " FROM submission JOIN regrading USING (id)"
                + OF_PEOPLE
                + ") WHERE NOT unfinished",
            people,
            row ->
                new Regraded(
                    row.getLong(2),
                    Instant.parse(row.getString(3)),
                    row.getDouble(4),
                    row.getDouble(5)));
    Map<Long, List<Map.Entry<String, Correction>>> corrections =
        byPerson(
            "SELECT person, problem, points, comment FROM correction" + OF_PEOPLE,
            people,
            row ->
                Map.entry(
                    row.getString(2),
                    new Correction(
                        row.getString(3) == null ? null : new BigDecimal(row.getString(3)),
                        row.getString(4))));
    return person ->
        new OfPerson(
            attempts.getOrDefault(person, List.of()),
            regraded.getOrDefault(person, List.of()),
            corrections.getOrDefault(person, List.of()).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  private <T> Map<Long, List<T>> byPerson(
      String sql, List<Long> people, Database.RowReader<T> reader) {
    return database
        .query(
            sql, row -> Map.entry(row.getLong(1), reader.read(row)), assignment, people.toString())
        .stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
  }

  /** What the problem's latest result calls it, and on which basis that was graded. */
  public Optional<Grading> lastGrading(String problem) {
    return database.first(
        "SELECT json ->> '$.problem', basis FROM submission JOIN result USING (id)"
            + " WHERE assignment = ? AND problem = ? AND basis NOT NULL ORDER BY id DESC LIMIT 1",
        row -> new Grading(row.getString(1), row.getString(2)),
        assignment,
        problem);
  }

  /** Moves all the work on a problem to another name. */
  public void rename(String problem, String renamed) {
    database.write(
        () -> {
          for (String table : List.of("submission", "draft", "correction")) {
            database.update(
                "UPDATE OR IGNORE "
                    + table
                    + " SET problem = ? WHERE assignment = ? AND problem = ?",
                renamed,
                assignment,
                problem);
          }
          return 0;
        });
  }

  /** In place of any earlier one. */
  public void correct(long person, String problem, Correction correction) {
    BigDecimal points = correction.points();
    database.write(
        () -> {
          database.update(
              "INSERT OR REPLACE INTO correction VALUES (?, ?, ?, ?, ?)",
              assignment,
              person,
              problem,
              points == null ? null : points.toPlainString(),
              correction.comment());
          return People.touch(database, person);
        });
  }
}
