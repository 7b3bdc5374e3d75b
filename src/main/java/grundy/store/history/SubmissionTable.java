package grundy.store.history;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/** The writes in the life of a submission. Each is part of its caller's transaction. */
final class SubmissionTable {
  private SubmissionTable() {}

  static long insert(
      Database database,
      Account account,
      String problemId,
      Problem problem,
      String file,
      Instant at)
      throws SQLException {
    database.update(
        "INSERT INTO submission (assignment, person, problem, built_in, title, file, submitted_at,"
            + " status) VALUES (?, ?, ?, ?, ?, ?, ?, 'queued')",
        account,
        problemId,
        problem.files().isEmpty(),
        problem.title(),
        file,
        at.truncatedTo(ChronoUnit.SECONDS).toString());
    return database.number("SELECT last_insert_rowid()");
  }

  /**
   * Changes nothing if the submission is done already. A regrading keeps the earlier result on
   * record, and one that fails leaves the earlier mark standing.
   */
  static boolean finish(
      Database database, long id, GradeResult result, boolean solves, double share)
      throws SQLException {
    int changed =
        database.update(
            "UPDATE submission SET status = 'done', tries = 0, verdict = ?, partial = ?,"
                + " passed = ?, cases = ?, cpu_millis = ? WHERE id = ? AND status <> 'done'",
            result.verdict().name(),
            result.partial(),
            result.countPassed(),
            result.cases().size(),
            result.peakCpuMillis(),
            id);
    if (changed == 0) {
      return false;
    }
    if (result.verdict() != Verdict.JE) {
      database.update(
          "UPDATE submission SET solves = ?, share = ? WHERE id = ?", solves, share, id);
    }
    database.update("INSERT INTO earlier_result SELECT id, json FROM result WHERE id = ?", id);
    database.update("INSERT OR REPLACE INTO result VALUES (?, ?)", id, Json.write(result));
    database.update("DELETE FROM waiting_source WHERE id = ?", id);
    touchAuthor(database, id);
    return true;
  }

  /** The files that were sent, given the first. */
  static List<SourceFile> sent(Database database, long id, SourceFile first) {
    List<SourceFile> files = new ArrayList<>(List.of(first));
    files.addAll(
        database.query(
            "SELECT file, source FROM further_source WHERE id = ? ORDER BY rowid",
            row -> new SourceFile(row.getString(1), row.getString(2)),
            id));
    return files;
  }

  /** Notes that the marks of whoever sent it may have changed. */
  static int touchAuthor(Database database, long id) throws SQLException {
    return People.touch(
        database, database.number("SELECT person FROM submission WHERE id = ?", id));
  }

  /** Accepted at the problem's own limits, and not the reference, however spaced. */
  static boolean solves(Problem problem, GradeResult result) {
    return result.accepted()
        && same(result.limits(), problem.limits())
        && result.sources().stream().noneMatch(source -> problem.isReference(source.text()));
  }

  /** A record's own equals takes tens of milliseconds to link. */
  private static boolean same(Limits used, Limits own) {
    return used.cpuMillis() == own.cpuMillis() && used.memoryMib() == own.memoryMib();
  }
}
