package grundy.authoring.strength;

import grundy.authoring.OwnVerifier.Progress;
import grundy.authoring.strength.StrengthReport.Uncaught;
import grundy.engine.Engine;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.judge.OrderedRuns;
import grundy.io.JudgeFaultException;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Finds the mutants of a teacher's solution that pass all its JUnit tests. No input can prove one
 * wrong, so each is undecided, and is listed for the teacher to read.
 */
public final class SuiteStrength {
  /** A mutant may take this many times as long as the solution's slowest test. */
  private static final int PATIENCE = 10;

  private static final long MIN_PATIENCE_MILLIS = 600;

  private record Fate(Mutation mutation, GradeResult result) {}

  private SuiteStrength() {}

  public static StrengthReport measure(
      Engine engine, Problem problem, Submission solution, Progress progress)
      throws InterruptedException {
    engine.add(problem);
    GradeOptions options =
        GradeOptions.of(Purpose.VERDICT, problem.limits()).withStopAfter(StopAfter.FAILURE);
    long slowest =
        engine.grade(Job.of(problem, solution, options, ""), event -> {}).peakCpuMillis();
    long patience =
        Math.min(problem.limits().cpuMillis(), Math.max(MIN_PATIENCE_MILLIS, PATIENCE * slowest));
    GradeOptions hurried = options.withLimits(problem.limits().withCpuMillis(patience));

    Map<Mutation, SourceFile> fileOf = new LinkedHashMap<>();
    solution
        .files()
        .forEach(
            file -> Mutator.mutations(file.text()).forEach(mutation -> fileOf.put(mutation, file)));
    List<Mutation> tried = Mutator.sample(List.copyOf(fileOf.keySet()), MutantRuns.MAX_MUTATIONS);
    OrderedRuns.Lane<Fate> lane =
        at -> {
          Mutation mutation = tried.get((int) at);
          List<SourceFile> files = new ArrayList<>(solution.files());
          files.replaceAll(
              file ->
                  file.equals(fileOf.get(mutation))
                      ? new SourceFile(file.name(), mutation.source())
                      : file);
          return new Fate(
              mutation,
              engine.grade(
                  Job.of(problem, solution.with(files, List.of()), hurried, ""), event -> {}));
        };
    List<Fate> fates = new ArrayList<>();
    new OrderedRuns<Fate>(tried.size(), fates::add)
        .run(
            Collections.nCopies(GradeOptions.defaultJobs(), lane),
            () -> progress.next(fates.size(), tried.size(), "running mutants"));

    int caught = 0;
    List<Uncaught> uncaught = new ArrayList<>();
    for (Fate fate : fates) {
      Mutation mutation = fate.mutation();
      switch (fate.result().verdict()) {
        case AC ->
            uncaught.add(
                new Uncaught(
                    Objects.requireNonNull(fileOf.get(mutation)).name(), mutation.change()));
        case JE -> throw new JudgeFaultException(fate.result().message());
        case CE -> {}
        default -> caught++;
      }
    }
    return new StrengthReport(
        caught,
        0,
        uncaught.size(),
        List.of(),
        uncaught,
        MutantRuns.noteOnSample(fileOf.size()).stream().toList());
  }
}
