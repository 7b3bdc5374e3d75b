package grundy.web;

import grundy.engine.Engine;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.judge.Transcript;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.view.html.ResultView;
import java.util.ArrayList;
import java.util.List;

/** Runs some code on one input, and sets each game beside its answers and its explanation. */
final class RunJob implements RunQueue.Task {
  private static final int MAX_ROWS = 20;
  private static final int MAX_CHARACTERS = 400;

  /** A line of output. A text is empty where there is none. */
  record Row(
      int number,
      String game,
      String expected,
      String actual,
      boolean differs,
      String explanation) {}

  /** For the template {@code web/run}. */
  record View(
      ResultView result,
      boolean passed,
      String message,
      List<Row> rows,
      String cut,
      String standardError) {
    boolean hasRows() {
      return !rows.isEmpty();
    }
  }

  private final Engine engine;
  private final Site site;
  private final CodeRequest code;
  private final Games games;
  private final List<Game> played;

  /** Refuses an input that breaks the problem's bounds. */
  RunJob(Engine engine, Site site, CodeRequest code) {
    this.engine = engine;
    this.site = site;
    this.code = code;
    this.games = code.problem().games().orElseThrow();
    try {
      this.played = games.read(Bytes.of(code.input()));
    } catch (UnusableInputException e) {
      throw new UnusableInputException("This input cannot be run: " + e.getMessage(), e);
    }
  }

  @Override
  public String run(Progress progress) throws InterruptedException {
    Problem problem = code.problem();
    GradeOptions options =
        new GradeOptions(
            Problem.DEFAULT_SEED,
            problem.limits(),
            StopAfter.FAILURE,
            true,
            1,
            Purpose.VERDICT,
            null,
            null);
    Job job = Job.of(problem, new Submission(List.of(code.source())), options, "");
    GradeResult result =
        engine.grade(job.on(Job.Input.ofGames(games, games.write(played))), progress);
    engine.warmUp(GradeOptions.defaults(problem));
    return site.render("run", view(result));
  }

  private View view(GradeResult result) {
    boolean passed = result.verdict() == Verdict.AC;
    ResultView shown = ResultView.of(result);
    String message = shown.message();
    Transcript run = result.cases().isEmpty() ? null : result.cases().get(0).transcript();
    if (run == null) {
      return new View(shown, passed, message, List.of(), "", "");
    }
    int lines = Math.max(run.expected().size(), run.actual().size());
    int start = 0;
    while (!passed
        && start < lines
        && line(run.expected(), start).equals(line(run.actual(), start))) {
      start++;
    }
    // From the top if the first difference is then in sight, and otherwise from just before it.
    start = start < MAX_ROWS ? 0 : start - 2;
    List<Row> rows = new ArrayList<>();
    for (int at = start; at < lines && rows.size() < MAX_ROWS; at++) {
      rows.add(row(run.firstLine() + at, line(run.expected(), at), line(run.actual(), at)));
    }
    boolean whole = run.firstLine() <= 1 && !run.moreLines() && rows.size() == lines;
    String cut = whole ? "" : "Only " + Words.count(rows.size(), "line") + " are shown.";
    return new View(shown, passed, message, rows, cut, run.standardError().stripTrailing());
  }

  private Row row(int number, String expected, String actual) {
    String input = "";
    String explanation = "";
    if (number <= played.size()) {
      Game game = played.get(number - 1);
      String alone = games.write(List.of(game)).text();
      input = alone.substring(alone.indexOf('\n') + 1).strip();
      explanation =
          code.problem().explainer().map(teller -> teller.explain(game).summary()).orElse("");
    }
    return new Row(
        number,
        Words.abridge(input, MAX_CHARACTERS),
        expected,
        Words.abridge(actual, MAX_CHARACTERS),
        !expected.equals(actual),
        explanation);
  }

  private static String line(List<String> lines, int at) {
    return at < lines.size() ? lines.get(at) : "";
  }
}
