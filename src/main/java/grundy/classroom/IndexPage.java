package grundy.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import grundy.classroom.assignment.Points;
import grundy.classroom.copies.Copies;
import grundy.classroom.roster.Student;
import grundy.engine.judge.GradeOptions;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Headline;
import grundy.problem.Verdict;
import grundy.view.html.Badge;
import grundy.view.html.Templates;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The teacher's page: the verdicts, the commonest failures, and a sortable row for each person. */
final class IndexPage {
  private static final int MAX_NAMES = 4;
  private static final int EXCERPT_CHARACTERS = 500;

  /** All but the rows, which are written one at a time. */
  private record Page(
      String title,
      String count,
      String stylesheet,
      String script,
      String scriptHash,
      boolean single,
      List<Part> parts,
      List<String> remarks,
      List<Refuted> refuted,
      boolean hasRefuted,
      @Nullable Copies copies,
      List<String> columns,
      String version,
      String seed,
      String limits,
      String sandbox) {}

  /** What is said of one problem. The title is empty where there is no other. */
  private record Part(
      String title,
      List<Share> shares,
      List<Game> games,
      List<Case> cases,
      boolean hasGames,
      boolean hasCases) {}

  private record Share(Badge badge, int count, String number) {}

  private record Refuted(
      String name, String report, String what, String input, String expected, String actual) {}

  private record Link(String name, String report) {}

  private record Game(
      String count,
      String input,
      String expected,
      String explanation,
      List<Link> people,
      String more) {}

  private record Case(String name, String count, long percent) {}

  private record Row(
      String name,
      String id,
      boolean late,
      String report,
      int place,
      List<Cell> cells,
      String guess,
      String message) {}

  /** The number to sort by is empty where there is none. The label shows on a narrow screen. */
  private record Cell(String number, String text, @Nullable Badge badge, String label) {
    static Cell of(boolean present, long number, String text) {
      return new Cell(present ? Long.toString(number) : "", present ? text : "", null, "");
    }

    static Cell of(@Nullable BigDecimal points, @Nullable Badge badge, String label) {
      return new Cell(
          Points.cell(points),
          Points.cell(points),
          badge,
          points == null && badge == null ? "" : label);
    }
  }

  private final Templates templates = new Templates();
  private final BatchSettings settings;
  private final Marks marks;

  private final int cases;

  IndexPage(Marks marks) {
    this.settings = marks.settings();
    this.marks = marks;

    this.cases = settings.tasks().get(0).cases().size();
  }

  void write(Writer out) throws IOException {
    Page page = page();
    out.write(templates.render("batch/top", page));
    for (int place = 0; place < marks.all().size(); place++) {
      out.write(templates.render("batch/row", row(place)));
    }
    out.write(templates.render("batch/bottom", page));
  }

  private Page page() {
    String script = resource("batch/sort.js");
    String limits =
        settings.tasks().stream()
            .map(task -> task.options().limits())
            .map(
                each ->
                    Words.duration(each.cpuMillis())
                        + " and "
                        + Words.mebibytes(each.memoryMib() * 1024L))
            .distinct()
            .collect(joining("; "));
    String points = ", " + Points.text(settings.assignment().maxTotal()) + " points";
    return new Page(
        settings.assignment().title(),
        marks.size(", ") + (settings.single() ? "" : points),
        resource("report/base.css") + resource("batch/index.css") + resource("batch/copies.css"),
        script,
        Base64.getEncoder().encodeToString(Digest.sha256().digest(script.getBytes(UTF_8))),
        settings.single(),
        IntStream.range(0, settings.tasks().size()).mapToObj(this::part).toList(),
        remarks(),
        refuted(),
        marks.any(mark -> mark.refuted() != null),
        marks.copies().any() ? marks.copies() : null,
        columns(),
        settings.version(),
        Long.toString(settings.assignment().seed()),
        limits,
        settings.confinement().sandbox());
  }

  private List<Refuted> refuted() {
    List<Refuted> all = new ArrayList<>();
    for (MarkRow row : marks.all()) {
      for (Mark mark : row.marks()) {
        Refutation found = mark.refuted();
        if (found != null) {
          String verdict = Badge.of(new Headline(found.verdict(), false)).title();
          all.add(
              new Refuted(
                  row.label(),
                  row.report(),
                  (settings.single() ? "" : mark.problem() + ": ") + verdict,
                  excerpt(found.input()),
                  excerpt(found.expected()),
                  excerpt(found.actual())));
        }
      }
    }
    return all;
  }

  private static String excerpt(String text) {
    return Visible.text(Words.abridge(text, EXCERPT_CHARACTERS));
  }

  private List<String> columns() {
    Stream<String> titles = settings.tasks().stream().map(task -> task.problem().title());
    return settings.single()
        ? List.of("Verdict", "Score", "Passed", "Time", "Memory")
        : Stream.concat(Stream.of("Total"), titles).toList();
  }

  private Part part(int problem) {
    List<Share> shares = new ArrayList<>();
    marks
        .counts(problem)
        .forEach((badge, count) -> shares.add(new Share(badge, count, Words.number(count))));
    List<Game> games = marks.failures().get(problem).games().stream().map(this::game).toList();
    List<Case> failed =
        marks.failures().get(problem).cases().stream().map(this::failedCase).toList();
    String title = settings.single() ? "" : settings.tasks().get(problem).problem().title();
    return new Part(title, shares, games, failed, !games.isEmpty(), !failed.isEmpty());
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>(settings.warnings());
    remarks.addAll(settings.confinement().notes());
    if (marks.any(mark -> mark.verdict() == Verdict.JE)) {
      remarks.add("Where the judge failed there is no mark. Run the batch again to grade those.");
    }
    long guesses = marks.all().stream().filter(row -> !row.guesses().isEmpty()).count();
    if (guesses > 0) {
      remarks.add(
          "Which program to grade was a guess in "
              + Words.count(guesses, "submission")
              + ". Look at the rows that say so.");
    }
    remarks.addAll(marks.remarks());
    if (settings.tasks().get(0).options().stopAfter() == GradeOptions.StopAfter.FAILURE) {
      remarks.add("Each grading stopped at its first failure, so cases passed says little.");
    }
    if (settings.assignment().hideCases()) {
      remarks.add(
          "The reports hide all cases but the samples. This page does not, so keep it to yourself.");
    }
    return remarks;
  }

  private Game game(CommonFailures.Game<Integer> game) {
    List<Link> people =
        game.people().stream()
            .sorted()
            .limit(MAX_NAMES)
            .map(marks.all()::get)
            .map(row -> new Link(row.label(), row.report()))
            .toList();
    int more = game.people().size() - people.size();
    return new Game(
        Words.count(game.people().size(), "submission"),
        game.input(),
        game.expected(),
        game.explanation(),
        people,
        more == 0 ? "" : "and " + Words.number(more) + " more");
  }

  private Case failedCase(CommonFailures.Case each) {
    return new Case(
        each.name(),
        Words.number(each.people()),
        Math.max(1, 100L * each.people() / marks.all().size()));
  }

  private Row row(int place) {
    MarkRow row = marks.all().get(place);
    List<Cell> cells = new ArrayList<>();
    String message = row.faults();
    if (settings.single()) {
      Mark mark = row.marks().get(0);
      cells.add(new Cell(Integer.toString(mark.rank()), "", mark.badge(), ""));
      cells.add(Cell.of(mark.points(), null, "Score"));
      cells.add(
          Cell.of(
              mark.hasVerdict(),
              mark.passed(),
              Words.number(mark.passed()) + " of " + Words.number(cases)));
      cells.add(Cell.of(mark.ran(), mark.cpuMillis(), Words.duration(mark.cpuMillis())));
      cells.add(
          Cell.of(
              mark.ran() && mark.memoryKib() > 0,
              mark.memoryKib(),
              Words.mebibytes(mark.memoryKib())));
      message = mark.accepted() ? "" : mark.message();
    } else {
      cells.add(Cell.of(row.total(), null, "Total"));
      row.marks().forEach(mark -> cells.add(Cell.of(mark.points(), mark.badge(), mark.problem())));
    }
    Student student = row.student();
    return new Row(
        student.id().isEmpty() ? row.label() : Words.abridge(student.name(), 100),
        student.id(),
        student.late(),
        row.report(),
        place,
        cells,
        row.guesses(),
        (row.adjustments() + " " + message).strip());
  }

  private static String resource(String name) {
    return Bytes.resource("grundy/templates/" + name).text();
  }
}
