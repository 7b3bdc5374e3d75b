package grundy.store.history;

import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.sql.SQLException;

/** The two writes in the life of a submission. Each is part of its caller's transaction. */
final class SubmissionTable {
  private SubmissionTable() {}

  static long insert(Database database, Problem problem, String file, String submittedAt)
      throws SQLException {
    database.update(
        "INSERT INTO submission (problem, built_in, title, file, submitted_at, status)"
            + " VALUES (?, ?, ?, ?, ?, 'queued')",
        problem.id(),
        problem.isBuiltIn(),
        problem.title(),
        file,
        submittedAt);
    return database.number("SELECT last_insert_rowid()");
  }

  /** Returns false, and changes nothing, if the submission has a verdict already. */
  static boolean finish(Database database, long id, Problem problem, GradeResult result)
      throws SQLException {
    int changed =
        database.update(
            "UPDATE submission SET status = 'done', verdict = ?, passed = ?, cases = ?,"
                + " cpu_millis = ?, solves = ? WHERE id = ? AND status <> 'done'",
            result.verdict().name(),
            result.countPassed(),
            result.cases().size(),
            result.peakCpuMillis(),
            solves(problem, result),
            id);
    if (changed == 1) {
      database.update("INSERT INTO result VALUES (?, ?)", id, Json.write(result));
      database.update("DELETE FROM waiting_source WHERE id = ?", id);
    }
    return changed == 1;
  }

  /** Accepted on a built-in problem at its own limits, and not the reference, however spaced. */
  private static boolean solves(Problem problem, GradeResult result) {
    if (result.verdict() != Verdict.AC
        || !problem.isBuiltIn()
        || !same(result.limits(), problem.limits())) {
      return false;
    }
    return result.sources().stream().noneMatch(source -> problem.isReference(source.text()));
  }

  /** A record's own equals takes tens of milliseconds to link. */
  private static boolean same(Limits used, Limits own) {
    return used.cpuMillis() == own.cpuMillis() && used.memoryMib() == own.memoryMib();
  }
}
