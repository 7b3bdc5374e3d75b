package grundy.web;

import grundy.games.CatalogProblem;
import grundy.store.history.History;
import grundy.web.site.Listed;
import grundy.web.site.ProblemSet;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Site.Section;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The list of problems that a server without a class opens with. */
record OverviewPage(Site site, ProblemSet problems, History history) {
  /** {@code aside} is the technique, or where a problem of the user's own lies. */
  record Row(Listed problem, String aside) {}

  record Part(String heading, boolean own, List<Row> rows) {
    long solved() {
      return rows.stream().filter(row -> row.problem().solved()).count();
    }

    int total() {
      return rows.size();
    }
  }

  /** {@code next} is the first problem that is not solved. */
  record View(
      List<Part> parts,
      List<Part> days,
      long solved,
      int total,
      @Nullable Listed next,
      boolean techniques,
      List<ProblemSet.Unreadable> unreadable) {
    boolean anyUnreadable() {
      return !unreadable.isEmpty();
    }
  }

  void show(Context request) {
    problems.lookForNew();
    // A technique gives away more than the first hint.
    boolean techniques = request.queryParam("techniques") != null;
    List<Listed> all = Listed.all(problems, history, Viewer.of(request));
    Map<String, Part> parts = new LinkedHashMap<>();
    for (Listed problem : all) {
      Served served = problems.get(problem.id());
      CatalogProblem builtIn = served.builtIn();
      String heading = builtIn == null ? "Your own" : builtIn.heading();
      String aside =
          builtIn == null
              ? served.word()
              : techniques || problem.solved() ? problem.technique() : "";
      parts
          .computeIfAbsent(heading, name -> new Part(name, builtIn == null, new ArrayList<>()))
          .rows()
          .add(new Row(problem, aside));
    }
    List<Part> days = parts.values().stream().filter(part -> !part.own()).toList();
    View view =
        new View(
            parts.values().stream().sorted(Comparator.comparing(part -> !part.own())).toList(),
            days,
            all.stream().filter(Listed::solved).count(),
            all.size(),
            all.stream().filter(problem -> !problem.solved()).findFirst().orElse(null),
            techniques,
            problems.unreadable());
    site.page(request, "Problems", Section.PROBLEMS, "overview", view);
  }
}
