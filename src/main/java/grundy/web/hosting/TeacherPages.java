package grundy.web.hosting;

import static grundy.web.site.Route.Access.TEACHER;
import static java.util.stream.Collectors.joining;

import grundy.classroom.CommonFailures;
import grundy.classroom.Gradebook;
import grundy.classroom.Scoreboard.Row;
import grundy.io.Reasons;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.store.history.People.Student;
import grundy.web.SubmissionDispatcher;
import grundy.web.hosting.ScoreboardPages.Setting;
import grundy.web.http.Body;
import grundy.web.http.Refusal;
import grundy.web.site.Route;
import grundy.web.site.Served;
import grundy.web.site.Site;
import grundy.web.site.Site.Section;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The teacher's page: who is stuck where, the graders, the scoreboard's setting, regrading and
 * marks.
 */
record TeacherPages(Site site, HostedAssignment hosted, SubmissionDispatcher dispatcher) {
  private static final int MAX_GAMES = 4;
  private static final int MAX_NAMES = 8;

  record Game(String input, int count, String names) {
    static Game of(CommonFailures.Game<String> game) {
      int count = game.people().size();
      String names = game.people().stream().limit(MAX_NAMES).collect(joining(", "));
      return new Game(game.input(), count, count > MAX_NAMES ? names + ", …" : names);
    }
  }

  record Column(String id, String title, long solved, long stuck, List<Game> games) {}

  record Live(
      String queue,
      String obstacle,
      List<String> machines,
      String seed,
      MarkNotices notices,
      List<Column> problems,
      List<Row> rows,
      List<String> troubles,
      List<Student> extended,
      List<Student> removed) {
    boolean anyExtended() {
      return !extended.isEmpty();
    }

    boolean anyRemoved() {
      return !removed.isEmpty();
    }
  }

  record Choice(String value, String label, boolean chosen) {}

  record Page(String title, List<Choice> choices, Live live) {}

  /** An error that the page can offer a choice for. */
  record ColumnChoice(int formatVersion, int status, String error, List<String> columns) {}

  record Regrading(int submissions) {}

  List<Route> routes() {
    MarksDownload marks = new MarksDownload(hosted);
    return List.of(
        Route.get("/class", TEACHER, this::show),
        Route.get("/class/live", TEACHER, request -> site.fragment(request, "class-live", live())),
        Route.put("/api/scoreboard", TEACHER, this::setScoreboard),
        Route.post(
            "/api/problems/{id}/regrade",
            TEACHER,
            request ->
                Site.json(
                    request.status(HttpStatus.ACCEPTED),
                    new Regrading(dispatcher.regrade(hosted.problems.of(request).id())))),
        Route.post("/api/submissions/{id}/count", TEACHER, this::count),
        Route.get("/api/marks", TEACHER, request -> marks.send(request, null)),
        Route.post("/api/marks", TEACHER, request -> fillGradebook(marks, request)));
  }

  private static void fillGradebook(MarksDownload marks, Context request)
      throws IOException, InterruptedException {
    try {
      marks.send(request, Body.table(request));
    } catch (Gradebook.ColumnNeeded e) {
      Site.json(
          request.status(Refusal.BAD_REQUEST),
          new ColumnChoice(1, Refusal.BAD_REQUEST, Reasons.of(e), e.offered()));
    }
  }

  private void show(Context request) {
    Setting now = ScoreboardPages.settingOf(hosted.people);
    List<Choice> choices =
        List.of(
            new Choice("names", "With names", now == Setting.NAMES),
            new Choice("anonymous", "Without names", now == Setting.ANONYMOUS),
            new Choice("hidden", "Hidden", now == Setting.HIDDEN));
    site.page(
        request,
        "Class",
        Section.CLASS,
        "class",
        new Page(hosted.assignment.title(), choices, live()));
  }

  private Live live() {
    List<Row> rows = hosted.scoreboard.asEnrolled();
    List<Served> problems = hosted.problems.all();

    return new Live(
        Words.count(hosted.history.countWaiting(null), "submission"),
        hosted.term.services.graders.obstacle().orElse(""),
        hosted.term.services.graders.machines(),
        hosted.problems.hasSeeded() && hosted.assignment.seed() != Problem.DEFAULT_SEED
            ? Long.toString(hosted.assignment.seed())
            : "",
        MarkNotices.of(hosted, rows),
        IntStream.range(0, problems.size())
            .mapToObj(at -> column(problems.get(at), at, rows))
            .toList(),
        rows,
        Stream.concat(hosted.term.troubles().stream(), hosted.notices().stream()).toList(),
        rows.stream().map(Row::student).filter(each -> each.extraMinutes() > 0).toList(),
        hosted.people.removed());
  }

  private Column column(Served problem, int at, List<Row> rows) {
    CommonFailures<String> failures = new CommonFailures<>();
    for (Row row : rows) {
      String input = hosted.scoreboard.failingInput(row.cells().get(at));
      if (!input.isBlank()) {
        failures.add(row.student().name(), input, "", "");
      }
    }
    List<Game> games = failures.games().stream().limit(MAX_GAMES).map(Game::of).toList();
    long solved = rows.stream().filter(row -> row.cells().get(at).solved()).count();
    return new Column(
        problem.id(),
        problem.title(),
        solved,
        rows.stream().filter(row -> row.cells().get(at).tried()).count() - solved,
        games);
  }

  private void count(Context request) {
    long id =
        Site.numberInPath(request, "id")
            .filter(number -> hosted.history.authorOf(number).isPresent())
            .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such submission."));
    hosted.history.secrets().count(id);
    request.status(HttpStatus.NO_CONTENT);
  }

  private void setScoreboard(Context request) throws IOException {
    String shape = "Send a JSON object whose show is names, anonymous or hidden.";
    String asked = new Body(request, shape).text("show");
    hosted.people.setScoreboard(
        Stream.of(Setting.values())
            .filter(each -> Words.lowerCase(each).equals(asked))
            .findFirst()
            .orElseThrow(() -> new Refusal(Refusal.BAD_REQUEST, shape))
            .name());
    request.status(HttpStatus.NO_CONTENT);
  }
}
