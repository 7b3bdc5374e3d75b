package grundy.web;

import static grundy.web.site.Route.Access.OPEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.Verdict;
import grundy.store.history.History;
import grundy.store.history.HistoryEntry;
import grundy.store.history.StoredSubmission;
import grundy.view.html.Badge;
import grundy.view.html.HtmlReport;
import grundy.view.html.ResultView;
import grundy.web.http.Refusal;
import grundy.web.site.ProblemSet;
import grundy.web.site.Route;
import grundy.web.site.Site;
import grundy.web.site.Site.Section;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** One submission: sending it, stopping it, its result and its downloads. */
record SubmissionRoutes(
    Site site,
    ProblemSet problems,
    History history,
    Audience audience,
    SubmissionDispatcher dispatcher) {
  /** Bounds what one student can put on the disk. */
  static final int MAX_OF_A_STUDENT = 1_000;

  record Acknowledgement(long id) {}

  record Author(long number, String name) {}

  record Download(long id, int number, String label) {}

  record EarlierVerdict(Badge badge, String when) {}

  /** {@code editor} is the page in whose editor the source can be opened, or empty. */
  record Page(
      long id,
      @Nullable Author author,
      String when,
      String editor,
      List<Download> sources,
      List<EarlierVerdict> earlier,
      String fragment) {}

  record ResultPage(
      long id,
      ResultView result,
      Replay replay,
      boolean solves,
      boolean acceptedButNotSolving,
      String late,
      boolean afterSolution) {}

  List<Route> routes() {
    return List.of(
        Route.post("/api/submissions", OPEN, this::submit),
        Route.get("/api/submissions/{id}", OPEN, this::document),
        Route.delete("/api/submissions/{id}", OPEN, this::stop),
        Route.get("/submissions/{id}", OPEN, this::show),
        Route.get(
            "/submissions/{id}/result",
            OPEN,
            request -> Site.html(request, fragment(find(request), Viewer.of(request)))),
        Route.get(
            "/submissions/{id}/source",
            OPEN,
            request -> downloadSource(request, find(request).sources())),
        Route.get("/submissions/{id}/sources", OPEN, this::downloadSources),
        Route.get("/submissions/{id}/report", OPEN, this::downloadReport));
  }

  /**
   * The submission that the path names, as the viewer may see it. Only the teacher finds another's.
   */
  private StoredSubmission find(Context request) {
    Viewer viewer = Viewer.of(request);
    History own = history.of(viewer.account());
    StoredSubmission found =
        Site.numberInPath(request, "id")
            .flatMap(
                id ->
                    viewer.role() == Viewer.Role.TEACHER
                        ? own.authorOf(id).flatMap(author -> history.of(author).find(id))
                        : own.find(id))
            .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such submission."));
    GradeResult result = found.result();
    if (result == null || !viewer.isStudent()) {
      return found;
    }
    GradeResult seen = viewer.sees(result, problems.get(found.entry().problem()).problem());
    return new StoredSubmission(found.entry(), seen.sources(), seen);
  }

  /** The viewer, unless that is the teacher with a student's submission. */
  private Viewer authorOf(HistoryEntry entry, Viewer viewer) {
    return viewer.role() == Viewer.Role.TEACHER
        ? history
            .of(viewer.account())
            .authorOf(entry.id())
            .flatMap(audience::student)
            .orElse(viewer)
        : viewer;
  }

  /** Why it is not being graded, if anything but the queue is in its way. */
  private Optional<String> obstacle(HistoryEntry entry, Viewer viewer) {
    return problems
        .obstacle(entry.problem())
        .map(
            why ->
                viewer.isStudent()
                    ? "The problem is being changed. This is graded when that is done."
                    : why)
        .or(dispatcher::obstacle);
  }

  private void submit(Context request) throws IOException {
    CodeRequest code = CodeRequest.read(request, problems);
    if (code.viewer().isStudent()
        && history.of(code.viewer().account()).count(null) >= MAX_OF_A_STUDENT) {
      throw new Refusal(
          Refusal.FORBIDDEN,
          "You have made "
              + Words.count(MAX_OF_A_STUDENT, "submission")
              + ", the most for one assignment.");
    }
    long id = dispatcher.submit(code);
    request.status(HttpStatus.ACCEPTED).header("Location", "/api/submissions/" + id);
    Site.json(request, new Acknowledgement(id));
  }

  private void document(Context request) {
    StoredSubmission found = find(request);
    Map<String, Object> fields = found.document();
    Viewer viewer = Viewer.of(request);
    Viewer author = authorOf(found.entry(), viewer);
    if (found.entry().isAfter(author.deadline())) {
      fields.put("late", true);
      fields.put("lateness", author.lateness(found.entry()));
    }
    if (awaitsCounting(found.entry(), author)) {
      fields.put("afterSolution", true);
    }
    if (found.result() == null) {
      obstacle(found.entry(), viewer).ifPresent(why -> fields.put("waitingFor", why));
    }
    Site.json(request, fields);
  }

  private void stop(Context request) {
    StoredSubmission found = find(request);
    if (found.result() == null) {
      dispatcher.stop(found.entry().id(), problems.get(found.entry().problem()), found.sources());
    }
    request.status(HttpStatus.NO_CONTENT);
  }

  private void show(Context request) {
    StoredSubmission found = find(request);
    HistoryEntry entry = found.entry();
    List<SourceFile> files = found.sources();
    boolean single = files.size() == 1;
    Viewer viewer = Viewer.of(request);
    Viewer author = authorOf(entry, viewer);
    Page view =
        new Page(
            entry.id(),
            author.account().equals(viewer.account())
                ? null
                : new Author(author.account().person(), author.name()),
            entry.localTime(),
            single && problems.find(entry.problem()).isPresent()
                ? "/problems/" + Site.inAddress(entry.problem())
                : "",
            IntStream.range(0, files.size())
                .mapToObj(
                    at ->
                        new Download(entry.id(), at + 1, single ? "Source" : files.get(at).name()))
                .toList(),
            history.earlierResults(entry.id()).stream()
                .map(
                    old ->
                        new EarlierVerdict(
                            Badge.of(old.headline()), HistoryEntry.localTime(old.gradedAt())))
                .toList(),
            fragment(found, viewer));
    site.page(request, "Submission " + entry.id(), Section.SUBMISSIONS, "submission", view);
  }

  /** The result, or how far the grading has come. */
  private String fragment(StoredSubmission found, Viewer viewer) {
    HistoryEntry entry = found.entry();
    GradeResult result = found.result();
    if (result == null) {
      Progress.View live =
          dispatcher
              .progressOf(entry.id())
              .map(progress -> progress.view(dispatcher.obstacle()))
              .orElseGet(() -> waiting(entry, viewer));
      return site.render("live", viewer.seesCases() ? live : live.withoutNames());
    } else if (result.verdict() == Verdict.SKIPPED) {
      return site.render(
          "notice", new RunQueue.Notice("Stopped", "It was stopped before it had a verdict."));
    }
    boolean notSolving = entry.builtIn() && entry.verdict() == Verdict.AC && !entry.solves();
    Viewer author = authorOf(entry, viewer);
    return site.render(
        "graded",
        new ResultPage(
            entry.id(),
            ResultView.of(result),
            Replay.of(result.counterexample()),
            entry.solves(),
            notSolving,
            author.lateness(entry),
            awaitsCounting(entry, author)));
  }

  /** Whether it came in time to earn points, but after the solution. */
  private boolean awaitsCounting(HistoryEntry entry, Viewer author) {
    return !entry.isAfter(author.late().lastChance(author.deadline()))
        && history.secrets().isAfterSolution(entry.id());
  }

  private Progress.View waiting(HistoryEntry entry, Viewer viewer) {
    long ahead = history.of(viewer.account()).countWaitingBefore(entry.id());
    return new Progress.View(
        entry.title(),
        "Waiting",
        obstacle(entry, viewer)
            .orElse(
                entry.verdict() != null
                    ? "It is being graded again."
                    : ahead == 0 ? "" : Words.count(ahead, "submission") + " ahead"));
  }

  private static void downloadSource(Context request, List<SourceFile> files) throws IOException {
    int number = Site.number(request, "file");
    if (number > files.size()) {
      throw new Refusal(Refusal.NOT_FOUND, "The submission has no such file.");
    }
    SourceFile file = files.get(number - 1);
    Site.download(
        request,
        file.name().substring(file.name().lastIndexOf('/') + 1),
        "text/plain; charset=utf-8",
        Bytes.of(file.text()).open());
  }

  /** The one file, or a ZIP of several. */
  private void downloadSources(Context request) throws IOException {
    StoredSubmission found = find(request);
    if (found.sources().size() <= 1) {
      downloadSource(request, found.sources());
      return;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (SourceFile file : found.sources()) {
        zip.putNextEntry(new ZipEntry(file.name().replaceAll("^/+|\\.\\./", "")));
        zip.write(file.text().getBytes(UTF_8));
      }
    }
    Site.download(
        request,
        "submission-" + found.entry().id() + ".zip",
        "application/zip",
        Bytes.of(bytes.toByteArray()).open());
  }

  private void downloadReport(Context request) throws IOException {
    StoredSubmission found = find(request);
    GradeResult result = found.result();
    if (result == null) {
      throw new Refusal(Refusal.NOT_FOUND, "There is no report until the submission is graded.");
    }
    Site.download(
        request,
        result.problem() + "-" + found.entry().id() + ".html",
        "text/html; charset=utf-8",
        Bytes.of(new HtmlReport().render(result)).open());
  }
}
