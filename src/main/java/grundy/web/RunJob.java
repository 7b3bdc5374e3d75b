package grundy.web;

import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeRequest;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.OneInput;
import grundy.engine.judge.Transcript;
import grundy.engine.judge.Verdict;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.view.html.ResultView;
import java.util.ArrayList;
import java.util.List;

/** Runs some code on one input, and sets each game beside its answers and its explanation. */
final class RunJob implements RunQueue.Job {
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

  private final Bench bench;
  private final Site site;
  private final CodeRequest attempt;
  private final Games games;
  private final List<Game> played;

  /** Refuses an input that breaks the problem's bounds. */
  RunJob(Bench bench, Site site, CodeRequest attempt) {
    this.bench = bench;
    this.site = site;
    this.attempt = attempt;
    this.games = attempt.problem().games().orElseThrow();
    try {
      this.played = games.read(Bytes.of(attempt.input()));
    } catch (UnusableInputException e) {
      throw new UnusableInputException("This input cannot be run: " + e.getMessage(), e);
    }
  }

  @Override
  public String run(Progress progress) throws InterruptedException {
    Problem problem = OneInput.of(attempt.problem(), games.write(played));
    GradeOptions options =
        new GradeOptions(
            Problem.DEFAULT_SEED, problem.limits(), StopAfter.FAILURE, true, 1, false, null, null);
    Submission submission = new Submission(List.of(attempt.source()));
    GradeResult result =
        bench.judge().grade(new GradeRequest(problem, submission, options, ""), progress);
    bench.prepareFor(problem);
    return site.render("run", view(result));
  }

  private View view(GradeResult result) {
    boolean passed = result.verdict() == Verdict.AC;
    ResultView shown = ResultView.of(result);
    String message = shown.message().replaceFirst("case " + OneInput.CASE_NAME, "this input");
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
          attempt.problem().explainer().map(teller -> teller.explain(game).summary()).orElse("");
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
