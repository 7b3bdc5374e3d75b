package grundy.authoring;

import grundy.authoring.OwnVerification.Graded;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.formats.Examples;
import grundy.formats.Examples.Example;
import grundy.formats.OwnProblem;
import grundy.formats.ProgramFiles;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads every case of a problem, and grades the Java submissions that come with it. */
public final class OwnVerifier {
  /** Is told of each submission as its turn comes. */
  public interface Progress {
    void next(int done, int all, String name);
  }

  private final OwnProblem problem;
  private final Grader grader;

  public OwnVerifier(OwnProblem problem, Grader grader) {
    this.problem = problem;
    this.grader = grader;
    grader.add(problem);
  }

  public OwnVerification verify(Progress progress) throws InterruptedException {
    List<String> faults = unreadableCases();
    problem.validatorFault().map(Words::sentenceEnd).ifPresent(faults::add);
    List<Graded> graded = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    List<Example> all =
        problem.examples().filter(unused -> faults.isEmpty()).map(Examples::all).orElse(List.of());
    for (Example example : all) {
      List<Verdict> expected = ExampleFolder.verdicts(example.folder());
      if (!example.program().isJava()) {
        skipped.add(example.name() + " is not Java");
      } else if (expected.isEmpty()) {
        skipped.add(example.name() + " is in a folder that names no verdict");
      } else {
        progress.next(graded.size() + skipped.size(), all.size(), example.name());
        graded.add(grade(example.name(), example.program(), expected));
      }
    }
    problem
        .examples()
        .map(Examples::strays)
        .orElse(List.of())
        .forEach(
            name ->
                skipped.add(
                    name
                        + (name.endsWith(".yaml")
                            ? " is not read; the folders alone name the verdicts"
                            : " is in no folder that names a verdict")));
    boolean judgeable =
        faults.isEmpty() && graded.stream().noneMatch(each -> each.verdict() == Verdict.JE);
    if (problem.isPackage() && problem.cases().stream().allMatch(TestCase::isSample)) {
      faults.add("Only samples can run: data/secret holds no cases, and the format requires some.");
    }
    return new OwnVerification(
        problem.id(),
        problem.title(),
        faults.isEmpty() && graded.stream().allMatch(Graded::passed),
        judgeable,
        problem.cases().size(),
        problem.limits(),
        faults,
        graded,
        skipped);
  }

  private List<String> unreadableCases() {
    List<String> faults = new ArrayList<>();
    for (TestCase each : problem.cases()) {
      try {
        CaseData data = each.data().get();
        data.input().length();
        data.answer().length();
      } catch (UncheckedIOException e) {
        faults.add("case " + each.name() + " cannot be read: " + Reasons.of(e) + ".");
      }
    }
    return faults;
  }

  private Graded grade(String name, ProgramFiles program, List<Verdict> expected)
      throws InterruptedException {
    Submission submission;
    try {
      submission = program.asSubmission();
    } catch (UnusableInputException e) {
      return new Graded(
          name, expected.contains(Verdict.CE), expected, Verdict.CE, 0, Reasons.of(e));
    }
    GradeOptions options =
        GradeOptions.untilFailure(problem, Problem.DEFAULT_SEED, false, Purpose.VERDICT);
    GradeResult result = grader.grade(Job.of(problem, submission, options, ""), event -> {});
    return new Graded(
        name,
        expected.contains(result.verdict()),
        expected,
        result.verdict(),
        result.peakCpuMillis(),
        result.message());
  }
}
