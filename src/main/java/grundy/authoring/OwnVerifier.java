package grundy.authoring;

import grundy.authoring.OwnVerification.CheckedExample;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeResult;
import grundy.formats.AnswerCheck;
import grundy.formats.CheckerTrials;
import grundy.formats.DataChecks;
import grundy.formats.OwnProblem;
import grundy.formats.kattis.Example;
import grundy.formats.kattis.ExampleGrader;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Limits;
import grundy.problem.Score;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads every case of a problem, tries its validators, and grades the solutions that it has. */
public final class OwnVerifier implements DataChecks.Findings {
  /** Is told of each step as its turn comes. */
  public interface Progress {
    void next(int done, int all, String step);
  }

  /** A program under CPython may take this many times as long as under PyPy. */
  private static final int CPYTHON_FACTOR = 10;

  private static final long MAX_EXTRA_MILLIS = 30_000;
  private static final Pattern NO_MODULE =
      Pattern.compile("ModuleNotFoundError: No module named '(.*)'");

  private final OwnProblem problem;

  private final Progress progress;
  private final List<String> checks = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<CheckedExample> graded = new ArrayList<>();

  private OwnVerifier(OwnProblem problem, Progress progress) {
    this.problem = problem;
    this.progress = progress;
  }

  public static OwnVerification verify(OwnProblem problem, Progress progress)
      throws InterruptedException {
    return new OwnVerifier(problem, progress).verify();
  }

  private OwnVerification verify() throws InterruptedException {
    readCases();
    problem.validatorFault().ifPresent(this::failed);
    boolean judgeable = faults.isEmpty();
    if (judgeable) {
      if (problem.suiteFiles().isPresent()) {
        new SuiteVerifier(problem, problem.exampleGrader().engine()).run(this);
      } else {
        checkInputs();
        CheckerTrials.run(problem, this);
        AnswerCheck.run(problem, this);
      }
      List<Example> examples = problem.examples(this::skipped);
      if (problem.kattis().isPresent()) {
        problem.kattis().get().dataChecks().run(problem, this);
      }
      for (Example example : examples) {
        try {
          grade(example);
        } catch (UnusableInputException cannotRunHere) {
          skipped(example.name() + " " + cannotRunHere.getMessage());
        }
      }
    }
    if (problem.isPackage() && problem.cases().stream().allMatch(TestCase::isSample)) {
      failed("Only samples can run: data/secret holds no cases, and the format requires some");
    }
    return new OwnVerification(
        problem.judged().id(),
        problem.judged().title(),
        faults.isEmpty() && graded.stream().allMatch(CheckedExample::passed),
        judgeable && graded.stream().noneMatch(each -> each.verdict() == Verdict.JE),
        problem.cases().size(),
        problem.suiteFiles().isPresent() ? true : null,
        problem.judged().rules().scoring().rules(),
        problem.judged().limits(),
        checks,
        faults,
        graded,
        skipped,
        problem.judged().rules().notes());
  }

  private void readCases() {
    for (TestCase each : problem.cases()) {
      try {
        CaseData data = each.data().get();
        data.input().length();
        data.answer().length();
      } catch (UncheckedIOException e) {
        failed("case " + each.name() + " cannot be read: " + Reasons.of(e));
      }
    }
  }

  private void checkInputs() {
    if (problem.description().isEmpty()) {
      return;
    }
    List<String> invalid = new ArrayList<>();
    List<String> outside = new ArrayList<>();
    int done = 0;
    for (TestCase each : problem.cases()) {
      progress(done++, problem.cases().size(), "the description: " + each.name());
      Bytes input = each.data().get().input();
      problem
          .judged()
          .violation(input)
          .ifPresentOrElse(
              rule -> invalid.add("case " + each.name() + ", " + rule),
              () -> outsideGroup(each, input).ifPresent(outside::add));
    }
    DataChecks.report(invalid, "the description holds for " + Words.count(done, "input"), this);
    if (!outside.isEmpty()
        || (invalid.isEmpty()
            && problem.groups().all().stream().anyMatch(group -> !group.where().isEmpty()))) {
      DataChecks.report(outside, "each case is within its group", this);
    }
  }

  private Optional<String> outsideGroup(TestCase each, Bytes input) {
    return problem
        .groups()
        .named(each.group())
        .filter(group -> !group.where().isEmpty())
        .flatMap(group -> group.check(input))
        .map(
            broken ->
                "case %s is outside the group %s, %s; %s"
                    .formatted(
                        each.name(),
                        each.group(),
                        broken.text(),
                        problem
                            .groups()
                            .holding(input)
                            .map(other -> "move it to " + other.name())
                            .orElse("no group holds it")));
  }

  private void grade(Example example) throws InterruptedException {
    if (example.expectsNothing()) {
      skipped(example.name() + " is in no folder that names a verdict");
      return;
    }
    GradeResult result = grade(example, problem.judged().limits());
    CheckedExample outcome = outcome(example, result);
    Optional<String> excuse =
        outcome.passed() || !example.isPython() ? Optional.empty() : excuse(example, result);
    excuse.ifPresentOrElse(why -> skipped(example.name() + " " + why), () -> graded.add(outcome));
  }

  private GradeResult grade(Example example, Limits limits) throws InterruptedException {
    progress(0, 1, example.name());
    ExampleGrader grader = problem.exampleGrader();
    return grader.grade(
        problem.judged(),
        example,
        limits,
        event -> {
          if (event instanceof Event.CaseFinished done) {
            progress(
                done.index() + 1,
                problem.cases().size(),
                example.name() + ": " + done.result().name());
          }
        });
  }

  /** What this machine's Python lacks, if that is why the program failed. */
  private Optional<String> excuse(Example example, GradeResult result) throws InterruptedException {
    Optional<String> module =
        result.cases().stream()
            .flatMap(each -> Stream.ofNullable(each.transcript()))
            .flatMap(transcript -> NO_MODULE.matcher(transcript.standardError()).results())
            .findFirst()
            .map(found -> "needs the Python module " + found.group(1) + ", which is not installed");
    if (module.isPresent()
        || example.verdicts().contains(Verdict.TLE)
        || result.cases().stream().noneMatch(each -> each.verdict() == Verdict.TLE)) {
      return module;
    }
    Limits limits = problem.judged().limits();
    GradeResult unhurried =
        grade(
            example,
            limits.withCpuMillis(
                Math.min(
                    limits.cpuMillis() * CPYTHON_FACTOR, limits.cpuMillis() + MAX_EXTRA_MILLIS)));
    return Optional.of(
            "is as expected but takes "
                + Words.duration(unhurried.peakCpuMillis())
                + " under CPython; the format's own tools run Python under PyPy")
        .filter(
            unused ->
                outcome(example, unhurried).passed()
                    && unhurried.peakCpuMillis() > limits.cpuMillis());
  }

  /** A fault of the judge on any case is the result, since it says nothing of the program. */
  private CheckedExample outcome(Example example, GradeResult result) {
    boolean fault =
        result.verdict() == Verdict.JE
            || result.cases().stream().anyMatch(each -> each.verdict() == Verdict.JE);
    List<String> unmet = fault ? List.of() : example.breaches(result);
    return new CheckedExample(
        example.name(),
        !fault && unmet.isEmpty(),
        example.verdicts(),
        unmet,
        fault ? Verdict.JE : result.verdict(),
        result.tellingScore().map(Score::score).orElse(null),
        result.peakCpuMillis(),
        result.message());
  }

  @Override
  public void progress(int done, int all, String step) {
    progress.next(done, all, step);
  }

  @Override
  public void passed(String clause) {
    checks.add(clause);
  }

  @Override
  public void failed(String clause) {
    faults.add(Words.sentenceEnd(clause));
  }

  @Override
  public void skipped(String clause) {
    skipped.add(clause);
  }
}
