package grundy.web.hosting;

import static grundy.web.site.Route.Access.OPEN;
import static grundy.web.site.Route.Access.SIGNED_IN;

import grundy.classroom.Mark;
import grundy.classroom.Scoreboard;
import grundy.classroom.assignment.Adjustment;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Points;
import grundy.io.Words;
import grundy.store.history.People;
import grundy.web.site.Listed;
import grundy.web.site.Route;
import grundy.web.site.Site;
import grundy.web.site.Site.Section;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A class's first page: the viewer's points for each problem, and the scoreboard. */
record ScoreboardPages(Site site, HostedAssignment hosted) {
  /** What a student sees of the others. */
  enum Setting {
    NAMES,
    ANONYMOUS,
    HIDDEN
  }

  private static final int MAX_ROWS = 100;

  /** How the points came about is told only to their owner and the teacher. */
  record Cell(
      String problem,
      @Nullable BigDecimal points,
      int attempts,
      boolean solved,
      @Nullable BigDecimal deduction,
      @Nullable BigDecimal computedPoints,
      @Nullable String comment) {
    static Cell of(Scoreboard.Cell cell, boolean whole) {
      Mark mark = cell.mark();
      Adjustment.Fields more = (whole ? mark.adjustment() : Adjustment.NONE).fields(mark.earned());
      return new Cell(
          mark.problem(),
          mark.points(),
          cell.attempts(),
          cell.solved(),
          more.deduction(),
          more.computedPoints(),
          more.comment());
    }

    String pointsText() {
      return Points.text(points);
    }
  }

  /** An element of the API's array. {@code you} is there only if it is true. */
  record Line(
      int rank,
      String name,
      @Nullable BigDecimal total,
      List<Cell> problems,
      @Nullable Boolean you) {
    String totalText() {
      return Points.text(total);
    }
  }

  record Own(Listed problem, String points, String explanation) {}

  record Board(String total, List<Own> own, boolean hidden, List<Line> lines, String more) {}

  record Page(String title, String rule, Board board) {}

  record Unopened(long millis) {}

  List<Route> routes() {
    return List.of(
        Route.get("/", SIGNED_IN, this::firstPage),
        Route.get(
            "/scoreboard",
            OPEN,
            request -> site.fragment(request, "scoreboard", board(Viewer.of(request)))),
        Route.get(
            "/api/scoreboard",
            OPEN,
            request -> Site.json(request, lines(Viewer.of(request), Integer.MAX_VALUE))),
        Route.get("/time-left", OPEN, request -> request.result(Viewer.of(request).millisLeft())));
  }

  static Setting settingOf(People people) {
    return people.scoreboardSetting().map(Setting::valueOf).orElse(Setting.NAMES);
  }

  private void firstPage(Context request) {
    Viewer viewer = Viewer.of(request);
    Assignment assignment = hosted.assignment;
    if (!viewer.open()) {
      site.page(
          request,
          "Not open yet",
          Section.PROBLEMS,
          "unopened",
          new Unopened(Duration.between(Instant.now(), assignment.opens()).toMillis()));
      return;
    }
    Instant deadline = viewer.deadline();
    String rule =
        deadline == null
            ? "Your best submission to each problem counts."
            : "Your best submission to each problem before "
                + Site.time(deadline)
                + " counts. "
                + assignment.late().rule();
    site.page(
        request,
        assignment.title(),
        Section.PROBLEMS,
        "assignment",
        new Page(assignment.title(), rule, board(viewer)));
  }

  private Board board(Viewer viewer) {
    List<Line> lines = lines(viewer, MAX_ROWS);
    Optional<Scoreboard.Row> mine =
        hosted.people.find(viewer.account().person()).map(hosted.scoreboard::rowOf);
    List<Listed> listed = Listed.all(hosted.problems, hosted.history, viewer);
    List<Own> own =
        IntStream.range(0, listed.size())
            .mapToObj(
                at ->
                    new Own(
                        listed.get(at),
                        mine.map(line -> line.cells().get(at).pointsText() + " of ").orElse("")
                            + hosted.assignment.problems().get(at).points().toPlainString()
                            + " points",
                        mine.map(row -> row.cells().get(at).explanation()).orElse("")))
            .toList();
    int others = hosted.scoreboard.ranking().size() - lines.size();
    return new Board(
        mine.map(line -> line.totalText() + " of " + hosted.assignment.maxTotal()).orElse(""),
        own,
        settingFor(viewer) == Setting.HIDDEN,
        lines,
        others > 0 ? "And " + Words.number(others) + " more." : "");
  }

  /**
   * The first so many and the viewer's own. A hidden scoreboard has the viewer's alone, without a
   * rank.
   */
  private List<Line> lines(Viewer viewer, int most) {
    Setting setting = settingFor(viewer);
    List<Scoreboard.Row> ranking = hosted.scoreboard.ranking();
    List<Line> lines = new ArrayList<>();
    int rank = 0;
    for (int at = 0; at < ranking.size(); at++) {
      Scoreboard.Row row = ranking.get(at);
      if (at == 0 || row.known().compareTo(ranking.get(at - 1).known()) != 0) {
        rank = at + 1;
      }
      boolean you = row.student().number() == viewer.account().person();
      if (you || (at < most && setting != Setting.HIDDEN)) {
        lines.add(
            new Line(
                setting == Setting.HIDDEN ? 0 : rank,
                you || setting == Setting.NAMES ? row.student().name() : "Anonymous",
                row.total(),
                row.cells().stream()
                    .map(cell -> Cell.of(cell, you || !viewer.isStudent()))
                    .toList(),
                you ? true : null));
      }
    }
    return lines;
  }

  private Setting settingFor(Viewer viewer) {
    return viewer.isStudent() ? settingOf(hosted.people) : Setting.NAMES;
  }
}
