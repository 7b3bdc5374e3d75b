package grundy.web;

import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.store.history.Account;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import java.util.List;
import java.util.Optional;

/** Whom a server is for: one person, or a class. */
public interface Audience {
  /** The holder of this key, if it is anyone's. */
  Optional<Viewer> signIn(String key);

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

  /** The first page, and whatever else only this audience has. */
  List<Route> routes(Site site, SubmissionDispatcher dispatcher);
}
