package grundy.authoring;

import grundy.engine.Engine;
import grundy.engine.compile.Submission;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.match.ProgramFinder;
import grundy.formats.DataChecks;
import grundy.formats.OwnProblem;
import grundy.formats.SuiteFiles;
import grundy.formats.files.ProblemFolder;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.TestSuite;
import grundy.problem.TestSuite.Test;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the teacher's solution against the teacher's JUnit tests. */
public record SuiteVerifier(OwnProblem own, Engine engine) {
  private static final int MAX_NAMED = 10;

  /** The solution, cut down to what the tests need. It may have no files. */
  public Submission solution() throws InterruptedException {
    Submission whole = SuiteFiles.read(own.folder(), own.suiteFiles().orElseThrow().solution());
    Job job = Job.of(own.judged(), whole, options(), "");
    return Objects.requireNonNull(
        new ProgramFinder(List.of(own.judged()), List.of()).findOne(job, engine).program());
  }

  void run(DataChecks.Findings findings) throws InterruptedException {
    TestSuite suite = own.judged().tests().orElseThrow();
    if (!suite.leftOut().isEmpty()) {
      findings.skipped(suite.leftOut());
    }
    Submission solution = solution();
    if (solution.files().isEmpty()) {
      findings.skipped(
          "no test was run, since there is no solution; name one as 'solution:' in grundy.yaml");
      return;
    }
    findings.progress(0, 2, "the solution");
    GradeResult first = grade(solution, "listed", suite.tests());
    findings.progress(1, 2, "the solution, in reverse order");
    List<Test> reversed = new ArrayList<>(suite.tests());
    Collections.reverse(reversed);
    GradeResult second = grade(solution, "reversed", reversed);
    if (first.accepted() && second.accepted()) {
      findings.passed(
          "the solution passes "
              + Words.count(reversed.size(), "test")
              + ", and again in reverse order");
    } else if (first.cases().isEmpty() || second.cases().isEmpty()) {
      findings.failed(
          "The solution cannot be tested. " + (first.cases().isEmpty() ? first : second).message());
    } else {
      GradeResult together =
          grade(solution, "chained", suite.tests().stream().map(Test::chained).toList());
      explain(first, second, together, findings);
    }
    findings.passed(
        "students must hand in "
            + solution.files().stream()
                .map(file -> ProblemFolder.baseOf(file.name()))
                .collect(Collectors.joining(", "))
            + "; a class that you hand out belongs under 'provided:' in grundy.yaml");
  }

  private void explain(
      GradeResult first, GradeResult second, GradeResult together, DataChecks.Findings findings) {
    List<String> faults = new ArrayList<>();
    for (TestCase test : own.cases()) {
      List<CaseResult> failures =
          Stream.of(first, second).flatMap(run -> failure(run, test).stream()).toList();
      if (failures.isEmpty()) {
        continue;
      }
      String why = Words.sentenceEnd(failures.get(0).message());
      if (failures.size() == 1) {
        faults.add(
            test.name()
                + " is flaky, or depends on the order: it passed once, and failed once. Then: "
                + why);
      } else if (!together.cases().isEmpty() && failure(together, test).isEmpty()) {
        faults.add(
            test.name()
                + " passes only after other tests of its class; set up its state itself, or give the class a @TestMethodOrder. Alone: "
                + why);
      } else {
        faults.add(
            test.name()
                + " fails with the solution: "
                + why
                + own.suiteFiles().orElseThrow().adviceOn(why));
      }
    }
    faults.stream().limit(MAX_NAMED).forEach(findings::failed);
    if (faults.size() > MAX_NAMED) {
      findings.failed("So do " + Words.count(faults.size() - MAX_NAMED, "more test"));
    }
  }

  private static Optional<CaseResult> failure(GradeResult run, TestCase test) {
    return run.cases().stream()
        .filter(each -> each.failed() && each.name().equals(test.name()))
        .findAny();
  }

  private GradeResult grade(Submission solution, String variant, List<Test> tests)
      throws InterruptedException {
    Problem problem = own.judged();
    Problem varied =
        problem.toBuilder()
            .key(problem.key() + " " + variant)
            .tests(problem.tests().orElseThrow().withTests(tests))
            .build();
    engine.add(varied);
    return engine.grade(Job.of(varied, solution, options(), ""), event -> {});
  }

  private GradeOptions options() {
    return GradeOptions.of(Purpose.VERDICT, own.judged().limits())
        .withStopAfter(StopAfter.LAST_CASE)
        .withJobs(GradeOptions.defaultJobs());
  }
}
