package grundy.web;

import static grundy.web.site.Route.Access.OPEN;

import grundy.io.Words;
import grundy.store.history.History;
import grundy.store.history.HistoryEntry;
import grundy.view.html.Badge;
import grundy.web.site.Listed;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Site.Section;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An account's past submissions, a page at a time. */
public record SubmissionList(Site site, ProblemSet problems, History history) {
  private static final int PAGE_SIZE = 25;

  record Row(
      long id,
      String title,
      String file,
      String when,
      @Nullable Badge badge,
      String status,
      String cases,
      String time,
      boolean late) {
    static Row of(HistoryEntry entry, @Nullable Instant deadline) {
      boolean ran = entry.cases() > 0;
      return new Row(
          entry.id(),
          entry.title(),
          entry.file(),
          entry.localTime(),
          entry.headline().map(Badge::of).orElse(null),
          entry.status(),
          ran ? entry.passed() + " / " + entry.cases() : "",
          ran ? Words.duration(entry.cpuMillis()) : "",
          entry.isAfter(deadline));
    }
  }

  record Filter(String title, String address) {}

  /** {@code newer} and {@code older} are addresses, empty at the ends of the list. */
  public record View(
      String heading,
      String count,
      List<Filter> filters,
      List<Row> rows,
      String place,
      String newer,
      String older) {
    boolean any() {
      return !rows.isEmpty();
    }

    boolean paged() {
      return !newer.isEmpty() || !older.isEmpty();
    }
  }

  List<Route> routes() {
    return List.of(
        Route.get("/submissions", OPEN, this::show),
        Route.get("/problems/{id}/submissions", OPEN, this::showOfProblem));
  }

  private void showOfProblem(Context request) {
    site.fragment(
        request,
        "submission-table",
        view(Viewer.of(request), "/submissions", problems.of(request), 1));
  }

  private void show(Context request) {
    View view = asked(request, Viewer.of(request));
    site.page(request, view.heading(), Section.SUBMISSIONS, "submissions", view);
  }

  /** The page of this author's submissions that the request's query asks for. */
  public View asked(Context request, Viewer author) {
    String id = request.queryParam("problem");
    return view(
        author, request.path(), id == null ? null : problems.get(id), Site.number(request, "page"));
  }

  private View view(Viewer author, String path, @Nullable Served problem, int asked) {
    History own = history.of(author.account());
    String only = problem == null ? null : problem.id();
    long count = own.count(only);
    long pages = Math.max(1, (count + PAGE_SIZE - 1) / PAGE_SIZE);
    long page = Math.min(asked, pages);
    String address =
        path + "?" + (only == null ? "" : "problem=" + Site.inAddress(only) + "&") + "page=";
    List<Filter> filters = new ArrayList<>(List.of(new Filter("All problems", path)));
    Listed.all(problems, history, author).stream()
        .filter(Listed::tried)
        .forEach(
            each ->
                filters.add(
                    new Filter(each.title(), path + "?problem=" + Site.inAddress(each.id()))));
    return new View(
        problem == null ? "Submissions" : "Submissions to " + problem.title(),
        Words.count(count, "submission"),
        filters,
        own.list(only, (page - 1) * PAGE_SIZE, PAGE_SIZE).stream()
            .map(entry -> Row.of(entry, author.deadline()))
            .toList(),
        "Page " + Words.number(page) + " of " + Words.number(pages),
        page == 1 ? "" : address + (page - 1),
        page == pages ? "" : address + (page + 1));
  }
}
