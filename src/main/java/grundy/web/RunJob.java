package grundy.web;

import static java.util.Objects.requireNonNullElse;

import grundy.classroom.assignment.JudgesOnly;
import grundy.engine.GraderPool;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.judge.Transcript;
import grundy.engine.stress.Helper;
import grundy.engine.stress.StressPlan;
import grundy.formats.OwnProblem;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Game;
import grundy.problem.Problem;
import grundy.problem.ShownFiles;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import grundy.view.html.ResultView;
import grundy.web.site.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs some code on one input. On a built-in problem it sets each game beside its explanation. */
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

  /** Something that was printed, or should have been. */
  record Printed(String heading, String text) {}

  /** For the template {@code web/run}. */
  record View(
      ResultView result,
      boolean passed,
      boolean checked,
      String message,
      List<Row> rows,
      String cut,
      List<Printed> printed) {
    boolean hasRows() {
      return !rows.isEmpty();
    }
  }

  private final GraderPool graders;
  private final Site site;
  private final CodeRequest code;
  private final Problem problem;
  private final List<Game> played;

  /** Refuses an input that breaks a built-in problem's bounds. */
  RunJob(GraderPool graders, Site site, CodeRequest code) {
    this.graders = graders;
    this.site = site;
    this.code = code;
    this.problem = code.served().problem();
    if (problem.tests().isPresent()) {
      throw new UnusableInputException(
          "This problem is graded by its JUnit tests, and takes no input. Submit it.");
    }
    try {
      this.played =
          problem.games().map(games -> games.read(Bytes.of(code.input()))).orElse(List.of());
    } catch (UnusableInputException e) {
      throw new UnusableInputException("This input cannot be run: " + e.getMessage(), e);
    }
  }

  @Override
  public String run(Progress progress) throws InterruptedException {
    GradeOptions options =
        GradeOptions.of(Purpose.VERDICT, problem.limits())
            .withStopAfter(StopAfter.FAILURE)
            .withFresh(true);
    Optional<TestCase> sample = problem.isSeeded() ? Optional.empty() : typedSample();
    Job.Input input = sample.isPresent() ? Job.Input.of(sample.get().data().get()) : ownInput();
    GradeResult result = graders.grade(code.job(options, "").on(input), progress);
    graders.prepare(code.served().defaultOptions());
    if (code.viewer().isStudent()) {
      ShownFiles shown =
          sample.map(each -> ShownFiles.of(problem, each.name())).orElse(ShownFiles.OWN);
      result = JudgesOnly.remove(result, problem, name -> shown);
    }
    return site.render("run", view(code.viewer().withoutTheory(result), input.answer() != null));
  }

  /** The sample that was typed, as it is or as it is shown. */
  private Optional<TestCase> typedSample() {
    return code.served().samples().stream()
        .filter(
            each -> isTyped(each.data().get().input()) || isTyped(code.served().shownInput(each)))
        .findFirst();
  }

  private boolean isTyped(Bytes input) {
    String start = input.head(4 * code.input().length() + 1_000);
    return start.strip().lines().toList().equals(code.input().strip().lines().toList());
  }

  /** An input that is no sample gets the reference's answer, if there is a reference. */
  private Job.Input ownInput() throws InterruptedException {
    Bytes input = Job.Input.tidy(problem, Bytes.of(code.input()), Encoding.DETECT);
    Optional<OwnProblem> own = code.served().own();
    Optional<StressPlan> plan = own.isPresent() ? own.get().stressPlan() : Optional.empty();
    return Job.Input.answered(
        problem,
        input,
        plan.map(StressPlan::reference)
            .map(each -> Helper.answers(each, problem.limits(), "this input")));
  }

  private View view(GradeResult result, boolean checked) {
    boolean passed = result.verdict() == Verdict.AC;
    ResultView shown = ResultView.of(result);
    String message = shown.message();
    Transcript run = result.cases().isEmpty() ? null : result.cases().get(0).transcript();
    if (run == null) {
      return new View(shown, passed, checked, message, List.of(), "", List.of());
    }
    List<Printed> printed =
        Stream.of(
                new Printed(
                    "Conversation",
                    shown.game() == null && run.conversation() != null
                        ? String.join("\n", run.conversation())
                        : ""),
                new Printed(
                    "Output",
                    played.isEmpty() && shown.game() == null
                        ? String.join("\n", run.actual()) + (run.moreLines() ? "\n…" : "")
                        : ""),
                new Printed(
                    "Standard output, which is not judged beside OUTPUT_PATH",
                    requireNonNullElse(run.ignoredOutput(), "").stripTrailing()),
                new Printed("Standard error", run.standardError().stripTrailing()))
            .filter(each -> !each.text().isEmpty())
            .toList();
    if (played.isEmpty()) {
      return new View(shown, passed, checked, message, List.of(), "", printed);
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
    return new View(shown, passed, checked, message, rows, cut, printed);
  }

  private Row row(int number, String expected, String actual) {
    String input = "";
    String explanation = "";
    if (number <= played.size()) {
      Game game = played.get(number - 1);
      String alone = problem.games().orElseThrow().write(List.of(game)).text();
      input = alone.substring(alone.indexOf('\n') + 1).strip();
      explanation = problem.explainer().map(teller -> teller.explain(game).summary()).orElse("");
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
