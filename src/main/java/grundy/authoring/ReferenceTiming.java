package grundy.authoring;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.games.CatalogProblem;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Runs a reference as a submission on every case. A shared JVM is warm and its figures are coarse,
 * so the slowest case and the largest are then measured in fresh ones.
 */
final class ReferenceTiming {
  private final Grader grader;
  private final CatalogProblem problem;
  private final long seed;
  private final List<String> faults = new ArrayList<>();

  ReferenceTiming(Grader grader, CatalogProblem problem, long seed) {
    this.grader = grader;
    this.problem = problem;
    this.seed = seed;
    grader.add(problem.judged());
  }

  /** Takes the length of each case's input, by its name. */
  Check check(Map<String, Long> lengths) throws InterruptedException {
    List<CaseResult> all = grade(job(/* fresh= */ false)).cases();
    all.stream()
        .filter(CaseResult::failed)
        .forEach(result -> faults.add(failure(result.name(), result)));
    List<String> hardest =
        List.of(
            Collections.max(all, Comparator.comparingLong(CaseResult::cpuMillis)).name(),
            Collections.max(lengths.entrySet(), Map.Entry.comparingByValue()).getKey());
    long cpuMillis = 0;
    for (TestCase each : faults.isEmpty() ? problem.judged().cases(seed) : List.<TestCase>of()) {
      if (hardest.contains(each.name())) {
        CaseResult fresh =
            grade(job(/* fresh= */ true).on(Job.Input.of(each.data().get()))).cases().get(0);
        cpuMillis = Math.max(cpuMillis, fresh.cpuMillis());
        faults.addAll(
            fresh.failed()
                ? List.of(failure(each.name(), fresh))
                : excesses(
                    each.name(), fresh.cpuMillis(), fresh.memoryKib(), problem.judged().limits()));
      }
    }
    return Check.of("time", Words.duration(cpuMillis), faults);
  }

  private Job job(boolean fresh) {
    String name = String.valueOf(Path.of(problem.referencePath()).getFileName());
    Submission reference = new Submission(List.of(new SourceFile(name, problem.referenceSource())));
    return Job.of(
        problem.judged(),
        reference,
        GradeOptions.untilFailure(problem.judged(), seed, fresh, Purpose.VERDICT),
        "");
  }

  private GradeResult grade(Job job) throws InterruptedException {
    GradeResult result = grader.grade(job, event -> {});
    if (result.verdict() == Verdict.CE || result.verdict() == Verdict.JE) {
      throw new JudgeFaultException(
          "cannot grade " + problem.referencePath() + ": " + result.message());
    }
    return result;
  }

  private static String failure(String name, CaseResult result) {
    return "On case "
        + name
        + " the reference gets "
        + result.verdict()
        + ": "
        + Words.sentenceEnd(result.message());
  }

  /** A reference may use a quarter of the time and half of the memory. */
  static List<String> excesses(String name, long cpuMillis, long memoryKib, Limits limits) {
    List<String> found = new ArrayList<>();
    String start = "On case " + name + " the reference takes ";
    if (cpuMillis > limits.cpuMillis() / 4) {
      found.add(
          start
              + Words.duration(cpuMillis)
              + ", over a quarter of the limit of "
              + Words.duration(limits.cpuMillis())
              + ".");
    }
    long limitKib = limits.memoryMib() * 1024L;
    if (memoryKib > limitKib / 2) {
      found.add(
          start
              + Words.mebibytes(memoryKib)
              + ", over half of the limit of "
              + Words.mebibytes(limitKib)
              + ".");
    }
    return found;
  }
}
