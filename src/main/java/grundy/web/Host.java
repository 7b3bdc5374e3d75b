package grundy.web;

import grundy.web.site.Route;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Whom a server is for: one person, or a class. */
public interface Host {
  /** The holder of this key, if it is anyone's. */
  Optional<Viewer> signIn(String key);

  /** What they are to the assignment that the request is about. It may throw a {@link Refusal}. */
  default Viewer viewerFor(Route route, Context request, Viewer signedIn) throws IOException {
    return signedIn;
  }

  List<Route> routes();

  /** Writes the pages that are about no one assignment, such as an error's. */
  Site site();

  /** Notices assignments that are new or changed. It is called about once a second. */
  default void followAssignments() throws InterruptedException {}
}
