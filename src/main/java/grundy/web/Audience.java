package grundy.web;

import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.store.history.Account;
import grundy.web.site.Served;
import grundy.web.site.Viewer;
import java.util.Optional;

/** Those who submit to one set of problems: a learner, or the class of an assignment. */
public interface Audience {

  /** How a submission is graded. */
  GradeOptions options(Served served);

  /** Names all that a verdict on the problem depends on just now. */
  default String basis(Served served) {
    return served.version();
  }

  /** Notices changes on the disk. It is called about once a second. */
  void followFiles(SubmissionDispatcher dispatcher) throws InterruptedException;

  /** Whether the problem's solution has been open to the sender, for all that is known. */
  default boolean isAfterSolution(Viewer sender, Served served) {
    return false;
  }

  /** The student who has this account, if one has. */
  default Optional<Viewer> student(Account account) {
    return Optional.empty();
  }

  /** The part of the problem's points that a result earns. */
  double share(Served served, GradeResult result);

  /** How many submissions of one person may wait for a verdict. */
  int maxWaiting();
}
