package grundy.web;

import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.store.history.Account;
import grundy.web.http.Token;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The audience of a plain {@code serve}: the holder of the token, who sees everything. */
public record OnePerson(Token token, ProblemSet problems, Services services, int maxWaiting)
    implements Host, Audience {
  public static final int MAX_WAITING = 256;

  @Override
  public Optional<Viewer> signIn(String key) {
    return token.is(key) ? Optional.of(Viewer.OWNER) : Optional.empty();
  }

  @Override
  public Site site() {
    return new Site(services.storage.warning());
  }

  @Override
  public List<Route> routes() {
    Site site = site();
    List<Route> routes =
        new ArrayList<>(services.offer(site, problems, this, Account.OWNER.assignment()).routes());
    routes.add(
        Route.get(
            "/",
            Route.Access.SIGNED_IN,
            new OverviewPage(site, problems, services.storage.history())::show));
    return routes;
  }

  @Override
  public GradeOptions options(Served served) {
    return served.defaultOptions();
  }

  /** Requests look at a problem's files, but none comes for submissions that wait for a mend. */
  @Override
  public void followFiles(SubmissionDispatcher dispatcher) throws InterruptedException {
    for (String id : problems.ids()) {
      if (problems.obstacle(id).isPresent()) {
        problems.look(id);
      }
    }
  }

  @Override
  public double share(Served served, GradeResult result) {
    return 0;
  }
}
