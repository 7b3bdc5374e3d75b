package grundy.web.site;

import grundy.games.CatalogProblem;
import grundy.store.history.History;
import grundy.store.history.Standing;
import java.util.List;
import java.util.Map;

/**
 * A problem with the viewer's standing, for the API and the pages alike.
 *
 * @param day 0 for a problem that is not built in
 * @param technique empty for such a problem, and while the viewer may not see solutions
 */
public record Listed(
    String id, String title, int day, String technique, boolean tried, boolean solved) {
  public static List<Listed> all(ProblemSet problems, History history, Viewer viewer) {
    Map<String, Standing> standings = history.of(viewer.account()).standings();
    return problems.all().stream()
        .map(
            served -> {
              Standing standing = standings.getOrDefault(served.id(), Standing.UNTRIED);
              CatalogProblem builtIn = served.builtIn();
              return new Listed(
                  served.id(),
                  served.title(),
                  builtIn == null ? 0 : builtIn.day(),
                  builtIn == null || !viewer.seesSolutions() ? "" : builtIn.technique(),
                  standing != Standing.UNTRIED,
                  standing == Standing.SOLVED);
            })
        .toList();
  }

  public String address() {
    return "/problems/" + Site.inAddress(id);
  }
}
