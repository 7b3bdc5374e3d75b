package grundy.store.history;

import grundy.problem.Problem;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The writes that grade an assignment's submissions again, and record what each earned before and
 * after. Each is part of its caller's transaction. A basis names all that a verdict depends on.
 */
record Regradings(Database database, String assignment) {
  private static final String GRADED =
      " WHERE assignment = ?1 AND problem = ?2 AND status = 'done' AND verdict <> 'SKIPPED'"
          + " AND (?3 IS NULL OR basis IS NOT ?3)";

  /**
   * Queues those that were not graded on {@code basis}, or all without one, and returns how many.
   * They join a regrading that is under way, so that a person's submissions are compared together.
   */
  int queue(String problem, @Nullable String basis) throws SQLException {
    String begun =
        database
            .first(
                "SELECT begun_at FROM regrading JOIN submission USING (id)"
                    + " WHERE new_share IS NULL AND assignment = ? AND problem = ? LIMIT 1",
                row -> row.getString(1),
                assignment,
                problem)
            .orElse(Instant.now().toString());
    database.update(
        "INSERT INTO regrading SELECT id, ?4, coalesce(share, -1), NULL FROM submission"
            + GRADED
            + " ON CONFLICT DO UPDATE SET new_share = NULL",
        assignment,
        problem,
        basis,
        begun);
    database.update(
        "INSERT INTO waiting_source SELECT id, source FROM submission JOIN sent_source USING (id)"
            + GRADED,
        assignment,
        problem,
        basis);
    return database.update(
        "UPDATE submission SET status = 'queued'" + GRADED, assignment, problem, basis);
  }

  /** Whether any has another basis or none. The index alone tells. */
  boolean hasOtherBasis(String problem, String basis) {
    return database
        .first(
            "SELECT 1 FROM submission WHERE assignment = ? AND problem = ? AND basis IS NOT ? LIMIT 1",
            row -> true,
            assignment,
            problem,
            basis)
        .isPresent();
  }

  /** Schema 2 kept no basis. Its results get this one, unless they show that they had another. */
  void assumeBasis(String problemId, Problem problem, long seed, String basis) throws SQLException {
    database.update(
        "UPDATE submission SET basis = ? WHERE assignment = ? AND problem = ? AND basis IS NULL AND"
            + " (SELECT json ->> '$.limits.cpuMillis' = ? AND json ->> '$.limits.memoryMib' = ?"
            + " AND iif(built_in, json ->> '$.seed' = ?, cases IN (0, ?))"
            + " FROM result WHERE result.id = submission.id)",
        basis,
        assignment,
        problemId,
        problem.limits().cpuMillis(),
        problem.limits().memoryMib(),
        seed,
        problem.cases(seed).size());
  }

  /** Follows a new result. Where the judge failed, a mark that was earned on another basis goes. */
  void finish(long id, String basis) throws SQLException {
    database.update(
        "UPDATE submission SET share = NULL, solves = 0 WHERE id = ? AND verdict = 'JE' AND basis IS NOT ?",
        id,
        basis);
    database.update("UPDATE submission SET basis = ? WHERE id = ?", basis, id);
    database.update(
        "UPDATE regrading SET new_share = (SELECT coalesce(share, -1) FROM submission WHERE id = ?1)"
            + " WHERE id = ?1 AND new_share IS NULL",
        id);
  }
}
