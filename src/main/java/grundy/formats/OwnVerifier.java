package grundy.formats;

import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeRequest;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Judge;
import grundy.engine.judge.Verdict;
import grundy.formats.OwnVerification.Graded;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads every case of a problem, and grades the Java submissions that come with it. */
public final class OwnVerifier {
  /** Is told of each submission as its turn comes. */
  public interface Progress {
    void next(int done, int all, String name);
  }

  private final OwnProblem problem;
  private final Judge judge;

  public OwnVerifier(OwnProblem problem, Judge judge) {
    this.problem = problem;
    this.judge = judge;
  }

  public OwnVerification verify(Progress progress) throws InterruptedException {
    List<String> faults = unreadableCases();
    if (problem.checker() instanceof ValidatorChecker.Unbuilt unbuilt) {
      faults.add(Words.sentenceEnd(unbuilt.reason()));
    }
    List<Graded> graded = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    Examples examples = problem.examples();
    int all = examples.groups().stream().mapToInt(group -> examples.placesIn(group).size()).sum();
    for (String group : faults.isEmpty() ? examples.groups() : List.<String>of()) {
      List<Verdict> expected = ExampleFolder.verdicts(group);
      for (String place : examples.placesIn(group)) {
        String name = group + "/" + ProblemFolder.baseOf(place);
        ProgramFiles program = examples.read(place);
        if (!program.isJava()) {
          skipped.add(name + " is not Java");
        } else if (expected.isEmpty()) {
          skipped.add(name + " is in a folder that names no verdict");
        } else {
          progress.next(graded.size() + skipped.size(), all, name);
          graded.add(grade(name, program, expected));
        }
      }
    }
    examples
        .strays()
        .forEach(
            name ->
                skipped.add(
                    name
                        + (name.endsWith(".yaml")
                            ? " is not read; the folders alone name the verdicts"
                            : " is in no folder that names a verdict")));
    return new OwnVerification(
        problem.id(),
        problem.title(),
        faults.isEmpty() && graded.stream().allMatch(Graded::passed),
        problem.cases().size(),
        problem.limits(),
        faults,
        graded,
        skipped);
  }

  private List<String> unreadableCases() {
    List<String> faults = new ArrayList<>();
    for (TestCase each : problem.cases()) {
      CaseData data = each.data().get();
      for (Bytes file : List.of(data.input(), data.answer())) {
        try (InputStream in = file.open()) {
          in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
          faults.add("case " + each.name() + " cannot be read: " + Reasons.of(e) + ".");
        }
      }
    }
    return faults;
  }

  private Graded grade(String name, ProgramFiles program, List<Verdict> expected)
      throws InterruptedException {
    Submission submission;
    try {
      submission = problem.included().addTo(program.asSubmission());
    } catch (UnusableInputException e) {
      return new Graded(
          name, expected.contains(Verdict.CE), expected, Verdict.CE, 0, Reasons.of(e));
    }
    GradeOptions options =
        new GradeOptions(
            Problem.DEFAULT_SEED,
            problem.limits(),
            StopAfter.FAILURE,
            false,
            GradeOptions.defaultJobs(),
            false,
            problem.included().driver().orElse(null),
            null);
    GradeResult result =
        judge.grade(new GradeRequest(problem, submission, options, ""), event -> {});
    return new Graded(
        name,
        expected.contains(result.verdict()),
        expected,
        result.verdict(),
        result.peakCpuMillis(),
        result.message());
  }
}
