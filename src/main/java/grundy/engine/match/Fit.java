package grundy.engine.match;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.io.JudgeFaultException;
import grundy.problem.MethodForm;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** How well one candidate suits one problem. The samples are run only when asked for, and once. */
final class Fit {
  /** What names the problem, the weakest first. */
  enum Name {
    NONE,
    FOLDER,
    METHOD,
    FILE
  }

  /** How the samples went, the worst first. A crash suggests an input of another shape. */
  enum Samples {
    CRASHED,
    NOT_COMPILED,
    FAILED,
    PASSED
  }

  private static final int MAX_SAMPLES = 3;

  final Candidate candidate;
  final Job job;
  final Name name;

  /** Its names speak of another problem, and not of this one. */
  final boolean namedForAnother;

  /** Its name has this problem's number. */
  final boolean inPosition;

  /** It reads the input, or is what the problem's method or driver calls for. */
  final boolean runnable;

  private final Problem problem;
  private final Grader grader;
  private @Nullable Samples samples;

  /** The job is that of the whole submission, on the problem at {@code index} in the set. */
  Fit(
      Candidate candidate,
      List<Problem> set,
      int index,
      ProblemNames names,
      Job job,
      Grader grader) {
    this.candidate = candidate;
    this.problem = set.get(index);
    this.job = job;
    this.grader = grader;
    List<Set<String>> ids = candidate.names().stream().map(names::idsIn).toList();
    Set<String> nearest = ids.stream().filter(each -> !each.isEmpty()).findFirst().orElse(Set.of());
    boolean named = nearest.contains(problem.id());
    String method = methodOf(problem);
    boolean byMethod =
        candidate.declares(method)
            && set.stream().filter(each -> methodOf(each).equals(method)).count() == 1;
    namedForAnother = !named && !nearest.isEmpty();
    if (named && !ids.get(0).isEmpty()) {
      name = Name.FILE;
    } else if (byMethod && !namedForAnother) {
      name = Name.METHOD;
    } else {
      name = named ? Name.FOLDER : Name.NONE;
    }
    inPosition = set.size() > 1 && candidate.position() == index + 1;
    runnable =
        candidate.readsInput() || candidate.root().methods().contains(method) || isCalledByDriver();
  }

  static String methodOf(Problem problem) {
    return problem.method().map(MethodForm::name).orElse("");
  }

  private boolean isCalledByDriver() {
    return problem.rules().includedSources().entrySet().stream()
        .map(source -> Outline.of(new SourceFile(source.getKey(), source.getValue())))
        .anyMatch(
            driver ->
                driver.hasMain()
                    && !Collections.disjoint(driver.words(), candidate.root().types()));
  }

  boolean canStart() {
    return runnable || candidate.root().hasMain();
  }

  boolean passes() {
    return samples() == Samples.PASSED;
  }

  /**
   * @throws JudgeFaultException if the judge fails, since a choice made then could cost marks
   * @throws CancellationException on an interrupt, which stays set
   */
  Samples samples() {
    try {
      samples = samples != null ? samples : canStart() ? runSamples() : Samples.NOT_COMPILED;
      return samples;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private Samples runSamples() throws InterruptedException {
    List<TestCase> cases =
        problem.cases(job.options().seed()).stream()
            .filter(TestCase::isSample)
            .limit(MAX_SAMPLES)
            .toList();
    if (cases.isEmpty()) {
      Verdict verdict = run(new Job.Input(new byte[0], null, List.of()));
      return verdict == Verdict.CE ? Samples.NOT_COMPILED : Samples.FAILED;
    }
    for (TestCase sample : cases) {
      Verdict verdict = run(Job.Input.of(sample.data().get()));
      if (verdict != Verdict.AC) {
        return verdict == Verdict.CE
            ? Samples.NOT_COMPILED
            : verdict == Verdict.RE ? Samples.CRASHED : Samples.FAILED;
      }
    }
    return Samples.PASSED;
  }

  private Verdict run(Job.Input input) throws InterruptedException {
    GradeOptions asked = job.options();
    GradeOptions options =
        GradeOptions.of(GradeOptions.Purpose.MATCH, asked.limits())
            .withSeed(asked.seed())
            .withStopAfter(GradeOptions.StopAfter.FAILURE)
            .withFresh(asked.fresh());
    Submission program = candidate.cutFrom(job.submission(), List.of());
    GradeResult result =
        grader.grade(new Job(job.problem(), program, options, "", input), event -> {});
    if (result.verdict() == Verdict.JE) {
      throw new JudgeFaultException(
          "it could not try "
              + candidate.name()
              + " on a sample of "
              + problem.title()
              + ". "
              + result.message());
    }
    return result.verdict();
  }
}
