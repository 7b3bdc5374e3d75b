package grundy.web.hosting;

import static grundy.web.site.Route.Access.SIGNED_IN;
import static grundy.web.site.Route.Access.TEACHER;

import grundy.classroom.Scoreboard;
import grundy.classroom.TermGradebook;
import grundy.classroom.assignment.Points;
import grundy.io.Encoding;
import grundy.store.history.People;
import grundy.store.history.People.Student;
import grundy.web.http.Body;
import grundy.web.http.Refusal;
import grundy.web.site.Route;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The whole term: what is open and what is due, and everyone's totals. */
record TermPages(Term term) {
  private static final int PEOPLE_PER_PAGE = 200;

  /** An element of {@code /api/assignments}. */
  record Listed(String id, String title, @Nullable String closes, BigDecimal maxTotal) {}

  /** One person's points in one assignment; absent where the judge failed. */
  record Part(String id, @Nullable BigDecimal total, int extraMinutes) {
    String totalText() {
      return Points.text(total);
    }

    String query() {
      return Site.inAddress(id);
    }

    boolean extended() {
      return extraMinutes > 0;
    }
  }

  /** An element of {@code /api/term}. */
  record Line(long number, String name, @Nullable BigDecimal total, List<Part> assignments) {
    String totalText() {
      return Points.text(total);
    }
  }

  record Card(String query, String title, String when, String points, boolean forTeacher) {}

  record Shelf(String heading, List<Card> cards) {}

  record Table(List<Listed> columns, List<Row> rows, String earlier, String later) {}

  record Row(String name, String total, List<Cell> cells) {}

  record Cell(long number, Part part) {}

  record Page(String total, List<String> troubles, List<Shelf> shelves, @Nullable Table table) {}

  /** The export, filled in, with what the teacher should know. */
  record FilledFile(String base64, List<String> remarks) {}

  List<Route> routes() {
    return List.of(
        Route.get("/api/assignments", SIGNED_IN, request -> Site.json(request, listed())),
        Route.get("/api/term", SIGNED_IN, request -> Site.json(request, lines(Viewer.of(request)))),
        Route.post("/api/term/marks", TEACHER, this::fill));
  }

  private List<HostedAssignment> opened() {
    return term.all().stream().filter(HostedAssignment::hasOpened).toList();
  }

  private List<Listed> listed() {
    return opened().stream()
        .map(
            each ->
                new Listed(
                    each.id,
                    each.assignment.title(),
                    Objects.toString(each.assignment.closes(), null),
                    each.assignment.maxTotal()))
        .toList();
  }

  /** A student's own alone. */
  private List<Line> lines(Viewer viewer) {
    People people = term.any().people;
    Map<Long, List<Part>> parts = new HashMap<>();
    for (HostedAssignment each : opened()) {
      List<Scoreboard.Row> rows =
          viewer.isStudent()
              ? each.people.find(viewer.account().person()).map(each.scoreboard::rowOf).stream()
                  .toList()
              : each.scoreboard.ranking();
      for (Scoreboard.Row row : rows) {
        parts
            .computeIfAbsent(row.student().number(), unused -> new ArrayList<>())
            .add(new Part(each.id, row.total(), row.student().extraMinutes()));
      }
    }
    List<Line> lines = new ArrayList<>();
    for (Student student :
        viewer.isStudent()
            ? people.find(viewer.account().person()).stream().toList()
            : people.all()) {
      List<Part> own = parts.getOrDefault(student.number(), List.of());
      lines.add(
          new Line(
              student.number(),
              student.name(),
              Points.total(own.stream().<@Nullable BigDecimal>map(Part::total).toList()),
              own));
    }
    return lines;
  }

  void firstPage(Context request) {
    Viewer viewer = Viewer.of(request);
    List<Line> lines = lines(viewer);
    List<Listed> columns = listed();
    BigDecimal most = Points.sum(columns.stream().map(Listed::maxTotal).toList());
    Page page =
        viewer.isStudent()
            ? new Page(
                Points.outOf(lines.get(0).total(), most) + " points so far",
                List.of(),
                shelves(lines.get(0).assignments()),
                null)
            : new Page(
                Points.text(most) + " points so far",
                term.troubles(),
                shelves(null),
                table(columns, lines, Site.number(request, "page")));
    term.site.page(request, "Assignments", Site.Section.TERM, "term", page);
  }

  /**
   * For a student with these points, or without any for the teacher. What is due next comes first.
   */
  private List<Shelf> shelves(@Nullable List<Part> own) {
    List<Card> open = new ArrayList<>();
    List<Card> coming = new ArrayList<>();
    List<Card> past = new ArrayList<>();
    for (HostedAssignment each : own == null ? term.all() : opened()) {
      Part part =
          Stream.ofNullable(own)
              .flatMap(List::stream)
              .filter(one -> one.id().equals(each.id))
              .findAny()
              .orElse(null);
      Instant deadline = each.scoreboard.deadline(part == null ? 0 : part.extraMinutes());
      Instant lastChance = each.assignment.late().lastChance(deadline);
      BigDecimal most = each.assignment.maxTotal();
      String points =
          (part == null ? Points.text(most) : Points.outOf(part.total(), most)) + " points";
      Function<String, Card> card =
          when ->
              new Card(Site.inAddress(each.id), each.assignment.title(), when, points, own == null);
      if (!each.hasOpened()) {
        coming.add(
            card.apply("Opens " + Site.time(Objects.requireNonNull(each.assignment.opens()))));
      } else if (deadline == null || lastChance == null || Instant.now().isBefore(deadline)) {
        open.add(card.apply(deadline == null ? "No deadline" : "Due " + Site.time(deadline)));
      } else if (Instant.now().isBefore(lastChance)) {
        open.add(card.apply("Overdue. Late work earns points until " + Site.time(lastChance)));
      } else {
        past.add(0, card.apply("Closed " + Site.time(deadline)));
      }
    }
    return Stream.of(
            new Shelf("Open", open), new Shelf("Not open yet", coming), new Shelf("Past", past))
        .filter(shelf -> !shelf.cards().isEmpty())
        .toList();
  }

  private static Table table(List<Listed> columns, List<Line> lines, int page) {
    List<Row> rows =
        lines.stream()
            .skip((page - 1L) * PEOPLE_PER_PAGE)
            .limit(PEOPLE_PER_PAGE)
            .map(
                line ->
                    new Row(
                        line.name(),
                        line.totalText(),
                        line.assignments().stream()
                            .map(part -> new Cell(line.number(), part))
                            .toList()))
            .toList();
    return new Table(
        columns,
        rows,
        page == 1 ? "" : "/?page=" + (page - 1),
        (long) page * PEOPLE_PER_PAGE >= lines.size() ? "" : "/?page=" + (page + 1));
  }

  /** The page asks for JSON, since it shows the remarks too. */
  private void fill(Context request) throws IOException, InterruptedException {
    byte[] export = Body.table(request);
    if (term.lacksAssignment()) {
      throw new Refusal(
          Refusal.CONFLICT, String.join(" ", term.troubles()) + " Mend or remove that file first.");
    }
    List<TermGradebook.Column> columns = new ArrayList<>();
    for (HostedAssignment each : opened()) {
      columns.add(new TermGradebook.Column(each.id, each.assignment, each.settledMarks()));
    }
    TermGradebook.Filled filled =
        TermGradebook.fill(export, Encoding.named(request.queryParam("encoding")), columns);
    if ("application/json".equals(request.header("Accept"))) {
      Stream<String> uncounted =
          opened().stream()
              .flatMap(each -> each.uncountedWork().stream())
              .map(line -> "Note: " + line + ".");
      Site.json(
          request,
          new FilledFile(
              Base64.getEncoder().encodeToString(filled.content().all()),
              Stream.concat(uncounted, filled.remarks().stream()).toList()));
    } else {
      Site.download(request, "gradebook.csv", "text/csv", filled.content().open());
    }
  }
}
