package grundy.web.site;

import static java.util.Objects.requireNonNull;

import grundy.classroom.assignment.HiddenCases;
import grundy.classroom.assignment.JudgesOnly;
import grundy.classroom.assignment.Late;
import grundy.classroom.assignment.Points;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.store.history.Account;
import grundy.store.history.HistoryEntry;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Who sent a request, and what they may see just now.
 *
 * @param open the assignment has opened
 * @param seesSolutions editorials, references, techniques and the theory of a failing game
 * @param deadline theirs, with any extra time
 */
public record Viewer(
    Account account,
    Role role,
    String name,
    boolean open,
    boolean seesSolutions,
    boolean seesHints,
    boolean seesCases,
    @Nullable Instant deadline,
    Late late) {
  /** The owner is the one person of a server without a class. */
  public enum Role {
    OWNER,
    TEACHER,
    STUDENT
  }

  public static final String ATTRIBUTE = "viewer";
  public static final Viewer OWNER =
      new Viewer(Account.OWNER, Role.OWNER, "", true, true, true, true, null, Late.NONE);

  public static Viewer of(Context request) {
    return requireNonNull(request.attribute(ATTRIBUTE));
  }

  /** The same person on a page that is about no one assignment. */
  public Viewer ofTerm() {
    return new Viewer(
        new Account("", account.person()), role, name, true, false, false, false, null, Late.NONE);
  }

  /** What lateness does to a submission of theirs, as a sentence; empty if it was in time. */
  public String lateness(HistoryEntry entry) {
    return late.of(Instant.parse(entry.submittedAt()), deadline)
        .map(
            cost ->
                cost.daysLate() == 0
                    ? ""
                    : "This came %s late, so it loses %s%% of its points."
                        .formatted(
                            Words.count(cost.daysLate(), "day"), Points.text(cost.percentOff())))
        .orElse("This came after the deadline. It is practice, and earns no points.");
  }

  public boolean isStudent() {
    return role == Role.STUDENT;
  }

  /** In a class, the teacher sees the statement that the students do. */
  public boolean seesReadme() {
    return role == Role.OWNER;
  }

  /** Tells this account's drafts from another's in one browser. */
  public String key() {
    return role == Role.OWNER
        ? "owner"
        : Site.inAddress(account.assignment()) + "/" + account.person();
  }

  /** A submission's result as a student may see it. */
  public GradeResult sees(GradeResult result, Problem problem) {
    return withoutTheory(
        seesCases
            ? JudgesOnly.remove(result, problem).toBuilder().seed(0).build()
            : HiddenCases.hide(result, problem, result.command()));
  }

  /** Enough for a Run or a Stress, which meet no hidden case. */
  public GradeResult withoutTheory(GradeResult result) {
    Counterexample game = result.counterexample();
    return seesSolutions || game == null
        ? result
        : result.toBuilder().counterexample(game.withoutTheory()).build();
  }

  /** Empty if there is no deadline to show. */
  public String millisLeft() {
    return deadline == null || !open
        ? ""
        : Long.toString(Duration.between(Instant.now(), deadline).toMillis());
  }
}
