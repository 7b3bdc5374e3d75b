package grundy.store.history;

import java.util.Optional;
import java.util.function.LongSupplier;

/** What an assignment keeps from its students: its seed, and who has been shown a solution. */
public final class Secrets {
  private final Database database;
  private final Account account;

  Secrets(Database database, Account account) {
    this.database = database;
    this.account = account;
  }

  /** The seed of the latest result, on generated cases if there is one. */
  public Optional<Long> seedOfResults() {
    return database.first(
        "SELECT json ->> '$.seed' FROM result WHERE id = (SELECT id FROM submission"
            + " WHERE assignment = ? AND verdict <> 'SKIPPED' ORDER BY built_in DESC, id DESC LIMIT 1)",
        row -> row.getLong(1),
        account.assignment());
  }

  /** The seed that was drawn for the assignment, the first time by {@code draw}. */
  public long drawnSeed(LongSupplier draw) {
    return database.write(
        () -> {
          database.update(
              "INSERT OR IGNORE INTO drawn_seed VALUES (?, ?)",
              account.assignment(),
              draw.getAsLong());
          return database.number(
              "SELECT seed FROM drawn_seed WHERE assignment = ?", account.assignment());
        });
  }

  /** Records that this account was shown the problem's editorial or reference. */
  public void noteSolutionSeen(String problem) {
    database.write(
        "INSERT OR IGNORE INTO solution_seen (assignment, person, problem) VALUES (?, ?, ?)",
        account,
        problem);
  }

  /** Whether this account has been shown it or, with {@code orByClassmate}, any student has. */
  public boolean wasSolutionSeen(String problem, boolean orByClassmate) {
    return database.number(
            "SELECT count(*) FROM solution_seen WHERE assignment = ? AND problem = ? AND (? OR person = ?)",
            account.assignment(),
            problem,
            orByClassmate,
            account.person())
        > 0;
  }

  /** Whether it was sent once the solution had been open, and the teacher has not counted it. */
  public boolean isAfterSolution(long submission) {
    return database.number(
            "SELECT count(*) FROM submission WHERE id = ? AND after_solution", submission)
        > 0;
  }

  /** Lets such a submission count like any other. */
  public void count(long submission) {
    database.write(
        () -> {
          database.update("UPDATE submission SET after_solution = 0 WHERE id = ?", submission);
          return SubmissionTable.touchAuthor(database, submission);
        });
  }
}
