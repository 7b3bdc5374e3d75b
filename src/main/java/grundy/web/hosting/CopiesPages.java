package grundy.web.hosting;

import static grundy.web.site.Route.Access.TEACHER;

import grundy.classroom.ReportNames;
import grundy.classroom.Scoreboard;
import grundy.classroom.copies.Copies;
import grundy.store.history.Attempt;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import java.util.List;

/** The similar programs among those that count, for the teacher. */
record CopiesPages(Site site, HostedAssignment hosted) {
  record Page(String title, Copies copies) {}

  List<Route> routes() {
    return List.of(
        Route.get("/api/similar", TEACHER, request -> Site.json(request, find().similar())),
        Route.get(
            "/class/similar",
            TEACHER,
            request ->
                site.page(
                    request,
                    "Similar programs",
                    Site.Section.CLASS,
                    "similar",
                    new Page(hosted.assignment.title(), find()))));
  }

  private Copies find() {
    List<Scoreboard.Row> rows = hosted.scoreboard.asEnrolled();
    return Copies.find(
        hosted.problems.all().stream().map(Served::problem).toList(),
        ReportNames.labels(rows.stream().map(Scoreboard.Row::person).toList()),
        (person, problem) -> {
          Attempt best = rows.get(person).cells().get(problem).best();
          return best == null ? List.of() : hosted.history.resultOf(best).sources();
        });
  }
}
