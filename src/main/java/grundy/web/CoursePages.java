package grundy.web;

import grundy.engine.Engine;
import grundy.engine.judge.GradeOptions;
import grundy.games.CatalogProblem;
import grundy.games.course.Lesson;
import grundy.games.course.Primer;
import grundy.games.course.Starter;
import grundy.store.history.History;
import grundy.web.Api.Listed;
import grundy.web.Site.Section;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The list of problems, a problem's page with its help, and the primer. */
final class CoursePages {
  record Day(int number, List<Listed> problems) {
    long solved() {
      return problems.stream().filter(Listed::solved).count();
    }

    int total() {
      return problems.size();
    }
  }

  /** {@code next} is the first problem that is not solved. */
  record Overview(List<Day> days, List<Listed> problems, long solved, @Nullable Listed next) {
    int total() {
      return problems.size();
    }
  }

  record Hint(String problem, int number, String depth) {}

  record Workspace(
      String id,
      Listed problem,
      @Nullable Listed previous,
      @Nullable Listed next,
      String statement,
      List<Hint> hints,
      String starter,
      String sample) {}

  record Editorial(String id, String html) {}

  record Reference(String source) {}

  record Article(String title, String html) {}

  private static final List<String> HINT_DEPTHS =
      List.of("A nudge", "A step further", "Nearly the idea");

  private final Site site;
  private final Map<String, CatalogProblem> problems;
  private final History history;
  private final Engine engine;

  CoursePages(Site site, Map<String, CatalogProblem> problems, History history, Engine engine) {
    this.site = site;
    this.problems = problems;
    this.history = history;
    this.engine = engine;
  }

  void overview(Context request) {
    List<Listed> all = Listed.all(problems.values(), history);
    Map<Integer, Day> days = new TreeMap<>();
    for (Listed problem : all) {
      days.computeIfAbsent(problem.day(), day -> new Day(day, new ArrayList<>()))
          .problems()
          .add(problem);
    }
    Overview view =
        new Overview(
            List.copyOf(days.values()),
            all,
            all.stream().filter(Listed::solved).count(),
            all.stream().filter(problem -> !problem.solved()).findFirst().orElse(null));
    site.page(request, "Problems", Section.PROBLEMS, "overview", view);
  }

  void workspace(Context request) {
    CatalogProblem problem = problem(request);
    List<Listed> all = Listed.all(problems.values(), history);
    int at = List.copyOf(problems.keySet()).indexOf(problem.id());
    Lesson lesson = Lesson.of(problem);
    Workspace view =
        new Workspace(
            problem.id(),
            all.get(at),
            at == 0 ? null : all.get(at - 1),
            at + 1 == all.size() ? null : all.get(at + 1),
            lesson.statement().html(),
            IntStream.range(0, Lesson.HINTS)
                .mapToObj(index -> new Hint(problem.id(), index + 1, HINT_DEPTHS.get(index)))
                .toList(),
            Starter.named(problem, "Solution").source(),
            lesson.sample().input().text());
    site.page(request, problem.title(), Section.WORKSPACE, "workspace", view);
    engine.warmUp(GradeOptions.defaults(problem));
  }

  /** Help is fetched when it is asked for, so that no search of the page can spoil a problem. */
  void hint(Context request) {
    String number = request.pathParam("number");
    if (!number.matches("[1-" + Lesson.HINTS + "]")) {
      throw new Refusal(Refusal.NOT_FOUND, "A problem has " + Lesson.HINTS + " hints.");
    }
    Site.html(
        request, Lesson.of(problem(request)).hints().get(Integer.parseInt(number) - 1).html());
  }

  void editorial(Context request) {
    CatalogProblem problem = problem(request);
    Editorial view = new Editorial(problem.id(), Lesson.of(problem).editorial().html());
    Site.html(request, site.render("editorial", view));
  }

  void reference(Context request) {
    Site.html(request, site.render("reference", new Reference(problem(request).referenceSource())));
  }

  void primer(Context request) {
    Article view = new Article(Primer.TITLE, Primer.text().html());
    site.page(request, Primer.TITLE, Section.PRIMER, "primer", view);
  }

  private CatalogProblem problem(Context request) {
    return find(problems, request.pathParam("id"));
  }

  static CatalogProblem find(Map<String, CatalogProblem> problems, String id) {
    CatalogProblem problem = problems.get(id);
    if (problem == null) {
      throw new Refusal(Refusal.NOT_FOUND, "There is no such problem.");
    }
    return problem;
  }
}
