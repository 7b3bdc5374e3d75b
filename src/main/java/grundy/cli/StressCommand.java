package grundy.cli;

import grundy.engine.Engine;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.io.Json;
import grundy.io.Shell;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.Size;
import grundy.view.terminal.StressText;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "stress",
    description = "Search for an input that a solution fails on, and shrink it.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class StressCommand implements Callable<Integer> {
  @Mixin private SolutionOptions solution = new SolutionOptions();

  @Option(names = "--runs", paramLabel = "N", description = "Stop after this many inputs.")
  private @Nullable String runs;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "Stop after this long; 10 by default, unless --runs is given.")
  private @Nullable String seconds;

  @Option(
      names = "--size",
      paramLabel = "tiny|small|large|max",
      description = "Keep to inputs of one size.")
  private @Nullable String size;

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      description = "The seed of the inputs; random by default.")
  private String seed = "random";

  @Option(
      names = "--generator",
      paramLabel = "FILE",
      description = "A Java program that prints an input, given a seed as its argument.")
  private @Nullable String generator;

  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "A Java program whose answers count as right, such as a brute force.")
  private @Nullable String reference;

  @Mixin private JudgeOptions judging = new JudgeOptions();
  @Mixin private ReportOptions reporting = new ReportOptions();

  private final Console console;

  StressCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (Stream.concat(solution.files().stream(), Stream.of(generator, reference))
            .filter("-"::equals)
            .count()
        > 1) {
      throw new UnusableInputException(
          "only one program can come from standard input; put the others in files");
    }
    try (Engine engine = console.openEngine(judging.sandbox())) {
      Problem problem = solution.problem(console, engine, judging);
      StressPlan plan = plan();
      Job job = job(problem);
      Optional<ReportTarget> report = reporting.target(console);
      StressResult result;
      try (ProgressLine line = new ProgressLine(console)) {
        result = engine.stress(job, plan, new GradeProgress(line));
      }
      publish(result, problem, job, report);
      return ExitStatus.of(result.grading().verdict());
    }
  }

  private StressPlan plan() {
    long byDefault = runs == null ? StressPlan.DEFAULT.millis() : StressPlan.UNBOUNDED;
    return new StressPlan(
        runs == null ? StressPlan.UNBOUNDED : JudgeOptions.whole("--runs", runs, 1, 1_000_000_000),
        seconds == null ? byDefault : JudgeOptions.millis("--seconds", seconds),
        size == null ? null : size(size),
        read(generator),
        read(reference));
  }

  private static Size size(String typed) {
    for (Size each : Size.values()) {
      if (each.name().equalsIgnoreCase(typed)) {
        return each;
      }
    }
    throw new UnusableInputException("--size takes tiny, small, large or max, not '" + typed + "'");
  }

  private @Nullable Submission read(@Nullable String file) {
    return file == null
        ? null
        : SubmissionReader.read(
            console.workingFolder(), List.of(file), console.in(), judging.encoding());
  }

  private Job job(Problem problem) {
    GradeOptions options =
        new GradeOptions(
            SeedOption.parse(seed),
            judging.limits(problem),
            StopAfter.FAILURE,
            judging.fresh(),
            judging.jobs(),
            Purpose.FEEDBACK,
            solution.mainClass(),
            solution.methodName());
    return Job.of(
        problem,
        solution.read(console, judging),
        options,
        command(problem, options.seed(), solution.relativePaths(console)));
  }

  private String command(Problem problem, long chosenSeed, UnaryOperator<String> path) {
    List<String> words = solution.words("stress", problem, path);
    if (generator != null) {
      words.addAll(List.of("--generator", path.apply(generator)));
    }
    if (reference != null) {
      words.addAll(List.of("--reference", path.apply(reference)));
    }
    if (size != null) {
      words.addAll(List.of("--size", Words.lowerCase(size(size))));
    }
    words.addAll(judging.words(problem));
    words.addAll(List.of("--seed", Long.toString(chosenSeed)));
    return Shell.command(words);
  }

  /** What was found is printed even when its report cannot be written. */
  private void publish(
      StressResult found, Problem problem, Job job, Optional<ReportTarget> report) {

    StressResult result = found;
    try {
      result = report.isPresent() ? report.get().write(found) : found;
    } finally {
      if (!reporting.json()) {
        console.out().print(text(result, problem, job));
      } else if (report.isEmpty() || result.grading().report() != null) {
        console.out().println(Json.write(result.document()));
        result.grading().notes().forEach(console::note);
      }
      console.out().flush();
    }
  }

  private String text(StressResult result, Problem problem, Job job) {
    GradeResult grading = result.grading();
    String repeat =
        command(problem, grading.seed(), UnaryOperator.identity())
            + grading.command().substring(job.command().length());
    Counterexample example = grading.counterexample();
    boolean answerable =
        problem.games().isPresent() || (example != null && example.holdsWholeAnswer());
    return StressText.render(
        result,
        repeat,
        answerable ? solution.debugCommand(problem, judging) : null,
        console.colours());
  }
}
