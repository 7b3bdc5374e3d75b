package grundy.web;

import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import java.util.List;
import java.util.Optional;

/** Whom a server is for: one person, or a class. */
public interface Audience {
  /** The holder of this key, if it is anyone's. */
  Optional<Viewer> signIn(String key);

  /** How a submission is graded. */
  GradeOptions options(Served served);

  /** The part of the problem's points that a result earns. */
  double share(Served served, GradeResult result);

  /** How many submissions of one person may wait for a verdict. */
  int maxWaiting();

  /** The first page, and whatever else only this audience has. */
  List<Route> routes(Site site, SubmissionWorker worker);
}
