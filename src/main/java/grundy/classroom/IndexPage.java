package grundy.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.judge.GradeOptions;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Words;
import grundy.problem.Verdict;
import grundy.view.html.Badge;
import grundy.view.html.Templates;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;

/** The teacher's page: the verdicts, the commonest failures, and a sortable row for each person. */
final class IndexPage {
  private static final int MAX_NAMES = 4;
  private static final int LONGEST_NAME = 100;

  private record Top(
      String title,
      String count,
      String stylesheet,
      String scriptHash,
      List<Share> shares,
      List<String> remarks,
      List<Game> games,
      List<Case> cases,
      boolean hasGames,
      boolean hasCases) {}

  private record Share(Badge badge, String title, int count, String number) {}

  private record Link(String name, String report) {}

  private record Game(
      String count,
      String input,
      String expected,
      String explanation,
      List<Link> people,
      String more) {}

  private record Case(String name, String count, long percent) {}

  /** The values to sort by are empty where there is none. */
  private record Row(
      String name,
      String id,
      boolean late,
      String report,
      Badge badge,
      int rank,
      String passed,
      String passedText,
      String time,
      String timeText,
      String memory,
      String memoryText,
      String message) {}

  private record Bottom(
      String version, String seed, String limits, String sandbox, String script) {}

  private final Templates templates = new Templates();
  private final BatchSettings settings;
  private final Marks marks;
  private final CommonFailures failures;

  IndexPage(BatchSettings settings, Marks marks, CommonFailures failures) {
    this.settings = settings;
    this.marks = marks;
    this.failures = failures;
  }

  void write(Writer out) throws IOException {
    String script = resource("batch/sort.js");
    out.write(templates.render("batch/top", top(script)));
    for (Mark mark : marks.all()) {
      out.write(templates.render("batch/row", row(mark)));
    }
    GradeOptions options = settings.options();
    String limits =
        Words.duration(options.limits().cpuMillis())
            + " and "
            + Words.mebibytes(options.limits().memoryMib() * 1024L);
    String seed = Long.toString(options.seed());
    out.write(
        templates.render(
            "batch/bottom",
            new Bottom(
                settings.version(), seed, limits, settings.confinement().sandbox(), script)));
  }

  private Top top(String script) {
    List<Share> shares = new ArrayList<>();
    marks
        .counts()
        .forEach(
            (verdict, count) ->
                shares.add(
                    new Share(
                        Badge.of(verdict), Marks.titleOf(verdict), count, Words.number(count))));
    List<Game> games = failures.games().stream().map(this::game).toList();
    List<Case> cases = failures.cases().stream().map(this::failedCase).toList();
    return new Top(
        settings.problem().title(),
        Words.count(marks.all().size(), "submission") + ", " + Words.count(marks.cases(), "case"),
        resource("report/base.css") + resource("batch/index.css"),
        Base64.getEncoder().encodeToString(Digest.sha256().digest(script.getBytes(UTF_8))),
        shares,
        remarks(),
        games,
        cases,
        !games.isEmpty(),
        !cases.isEmpty());
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>(settings.confinement().notes());
    if (marks.onlySamples()) {
      remarks.add(0, Marks.ONLY_SAMPLES);
    }
    if (marks.counts().containsKey(Verdict.JE)) {
      remarks.add("Where the judge failed there is no mark. Run the batch again to grade those.");
    }
    if (settings.options().stopAfter() == GradeOptions.StopAfter.FAILURE) {
      remarks.add("Each grading stopped at its first failure, so cases passed is not a fair mark.");
    }
    if (settings.hideCases()) {
      remarks.add(
          "The reports hide all cases but the samples. This page does not, so keep it to yourself.");
    }
    return remarks;
  }

  private Game game(CommonFailures.Game game) {
    List<Link> people =
        game.people().stream()
            .sorted()
            .limit(MAX_NAMES)
            .map(marks.all()::get)
            .map(mark -> new Link(nameOf(mark), mark.report()))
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

  private Row row(Mark mark) {
    boolean measured = mark.ran() && mark.memoryKib() > 0;
    return new Row(
        nameOf(mark),
        mark.person().id(),
        mark.person().late(),
        mark.report(),
        Badge.of(mark.verdict()),
        List.of(Verdict.values()).indexOf(mark.verdict()),
        mark.hasVerdict() ? Long.toString(mark.passed()) : "",
        mark.hasVerdict() ? Words.number(mark.passed()) + " of " + Words.number(marks.cases()) : "",
        mark.ran() ? Long.toString(mark.cpuMillis()) : "",
        mark.ran() ? Words.duration(mark.cpuMillis()) : "",
        measured ? Long.toString(mark.memoryKib()) : "",
        measured ? Words.mebibytes(mark.memoryKib()) : "",
        mark.verdict() == Verdict.AC ? "" : mark.message());
  }

  private static String nameOf(Mark mark) {
    return Words.abridge(mark.person().name(), LONGEST_NAME);
  }

  private static String resource(String name) {
    Bytes bytes =
        () ->
            Objects.requireNonNull(
                IndexPage.class.getResourceAsStream("/grundy/templates/" + name));
    return bytes.text();
  }
}
