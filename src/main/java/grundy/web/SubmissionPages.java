package grundy.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.games.CatalogProblem;
import grundy.io.Words;
import grundy.problem.Verdict;
import grundy.store.history.History;
import grundy.store.history.HistoryEntry;
import grundy.store.history.StoredSubmission;
import grundy.view.html.Badge;
import grundy.view.html.HtmlReport;
import grundy.view.html.ResultView;
import grundy.web.Site.Section;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Past submissions: the paged list, and one submission with its result and downloads. */
final class SubmissionPages {
  private static final int PAGE_SIZE = 25;

  record Row(
      long id,
      String title,
      String file,
      String when,
      @Nullable Badge badge,
      String status,
      String cases,
      String time) {
    static Row of(HistoryEntry entry) {
      boolean ran = entry.cases() > 0;
      return new Row(
          entry.id(),
          entry.title(),
          entry.file(),
          entry.localTime(),
          entry.verdict() == null ? null : Badge.of(entry.verdict()),
          entry.status(),
          ran ? entry.passed() + " / " + entry.cases() : "",
          ran ? Words.duration(entry.cpuMillis()) : "");
    }
  }

  /** {@code newer} and {@code older} are addresses, empty at the ends of the list. */
  record Listing(
      String heading, String count, List<Row> rows, String place, String newer, String older) {
    boolean any() {
      return !rows.isEmpty();
    }

    boolean paged() {
      return !newer.isEmpty() || !older.isEmpty();
    }
  }

  record Download(long id, int number, String label) {}

  /** {@code editable} is the problem in whose editor the source can be opened, or empty. */
  record Page(long id, String when, String editable, List<Download> sources, String fragment) {}

  record Graded(
      long id, ResultView result, Replay replay, boolean solves, boolean acceptedButNotSolving) {}

  private final Site site;
  private final Map<String, CatalogProblem> problems;
  private final History history;
  private final SubmissionWorker worker;
  private final HtmlReport reports = new HtmlReport();

  SubmissionPages(
      Site site, Map<String, CatalogProblem> problems, History history, SubmissionWorker worker) {
    this.site = site;
    this.problems = problems;
    this.history = history;
    this.worker = worker;
  }

  /** The submission that the path names. */
  static StoredSubmission find(History history, Context request) {
    return Optional.of(request.pathParam("id"))
        .filter(id -> id.matches("\\d{1,18}"))
        .flatMap(id -> history.find(Long.parseLong(id)))
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such submission."));
  }

  void list(Context request) {
    String id = request.queryParam("problem");
    Listing view =
        listing(id == null ? null : CoursePages.find(problems, id), number(request, "page"));
    site.page(request, view.heading(), Section.SUBMISSIONS, "submissions", view);
  }

  /** The first page of one problem's list, as a fragment. */
  void recent(Context request) {
    CatalogProblem problem = CoursePages.find(problems, request.pathParam("id"));
    Site.html(request, site.render("submission-table", listing(problem, 1)));
  }

  private Listing listing(@Nullable CatalogProblem problem, int asked) {
    String only = problem == null ? null : problem.id();
    long count = history.count(only);
    long pages = Math.max(1, (count + PAGE_SIZE - 1) / PAGE_SIZE);
    long page = Math.min(asked, pages);
    String address = "/submissions?" + (only == null ? "" : "problem=" + only + "&") + "page=";
    return new Listing(
        problem == null ? "Submissions" : "Submissions to " + problem.title(),
        Words.count(count, "submission"),
        history.list(only, (page - 1) * PAGE_SIZE, PAGE_SIZE).stream().map(Row::of).toList(),
        "Page " + Words.number(page) + " of " + Words.number(pages),
        page == 1 ? "" : address + (page - 1),
        page == pages ? "" : address + (page + 1));
  }

  void show(Context request) {
    StoredSubmission detail = find(history, request);
    HistoryEntry entry = detail.entry();
    List<SourceFile> files = detail.sources();
    boolean single = files.size() == 1;
    Page view =
        new Page(
            entry.id(),
            entry.localTime(),
            single && entry.builtIn() ? entry.problem() : "",
            IntStream.range(0, files.size())
                .mapToObj(
                    at ->
                        new Download(entry.id(), at + 1, single ? "Source" : files.get(at).name()))
                .toList(),
            fragment(detail));
    site.page(request, "Submission " + entry.id(), Section.SUBMISSIONS, "submission", view);
  }

  /** The result, or how far the grading has come, as a fragment. */
  void result(Context request) {
    Site.html(request, fragment(find(history, request)));
  }

  private String fragment(StoredSubmission detail) {
    HistoryEntry entry = detail.entry();
    if (detail.result() != null) {
      boolean notSolving = entry.builtIn() && entry.verdict() == Verdict.AC && !entry.solves();
      return site.render(
          "graded",
          new Graded(
              entry.id(),
              ResultView.of(detail.result()),
              Replay.of(detail.result().counterexample()),
              entry.solves(),
              notSolving));
    }
    return site.render(
        "live", worker.progressOf(entry.id()).map(Progress::view).orElseGet(() -> waiting(entry)));
  }

  private Progress.View waiting(HistoryEntry entry) {
    long ahead = history.countWaitingBefore(entry.id());
    return ahead == 0 || entry.status().equals("running")
        ? new Progress.View(entry.title(), "Running", "")
        : new Progress.View(entry.title(), "Waiting", Words.count(ahead, "submission") + " ahead");
  }

  void downloadSource(Context request) {
    List<SourceFile> files = find(history, request).sources();
    int number = number(request, "file");
    if (number > files.size()) {
      throw new Refusal(Refusal.NOT_FOUND, "The submission has no such file.");
    }
    SourceFile file = files.get(number - 1);
    String name = file.name().substring(file.name().lastIndexOf('/') + 1);
    download(request, name, "text/plain", file.text());
  }

  void downloadReport(Context request) {
    StoredSubmission detail = find(history, request);
    GradeResult result = detail.result();
    if (result == null) {
      throw new Refusal(Refusal.NOT_FOUND, "There is no report until the submission is graded.");
    }
    String name = result.problem() + "-" + detail.entry().id() + ".html";
    download(request, name, "text/html", reports.render(result));
  }

  private static void download(Context request, String name, String type, String text) {
    String plain = name.replaceAll("[^\\w.-]", "_");
    request.header("Content-Disposition", "attachment; filename=\"" + plain + "\"");
    request.contentType(type + "; charset=utf-8").result(text.getBytes(UTF_8));
  }

  /** A parameter that counts from 1, and is 1 when it is absent. */
  private static int number(Context request, String name) {
    String value = request.queryParam(name);
    if (value != null && !value.matches("[1-9]\\d{0,8}")) {
      throw new Refusal(Refusal.BAD_REQUEST, "The " + name + " must be a number from 1.");
    }
    return value == null ? 1 : Integer.parseInt(value);
  }
}
