package grundy.cli;

import grundy.authoring.Guessing;
import grundy.authoring.NewCases;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.Helpers;
import grundy.cli.options.JudgeOptions;
import grundy.cli.options.Problems.Resolved;
import grundy.cli.options.ReportOptions;
import grundy.cli.options.ReportTarget;
import grundy.cli.options.SeedOption;
import grundy.cli.options.SolutionOptions;
import grundy.engine.Engine;
import grundy.engine.build.Role;
import grundy.engine.compile.Submission;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.stress.Stress;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.io.GrundyCall;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.Size;
import grundy.view.terminal.StressText;
import java.nio.file.Files;
import java.nio.file.Path;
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
  private @Nullable Size size;

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      converter = SeedOption.class,
      description = "The seed of the inputs; random by default.")
  private long seed = SeedOption.orRandom(null);

  @Option(names = "--generator", paramLabel = "FILE", description = Helpers.GENERATOR)
  private @Nullable String generator;

  @Option(names = "--reference", paramLabel = "FILE", description = Helpers.REFERENCE)
  private @Nullable String reference;

  @Option(
      names = "--save",
      description = "Keep the failing input as a case in the problem's folder.")
  private boolean save;

  @Mixin private JudgeOptions judging = new JudgeOptions();
  @Mixin private ReportOptions reporting = new ReportOptions();

  private final Console console;

  StressCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    solution.complete(console, judging);
    if (Stream.concat(solution.files().stream(), Stream.of(generator, reference))
            .filter("-"::equals)
            .count()
        > 1) {
      throw new UnusableInputException(
          "only one program can come from standard input; put the others in files");
    }
    try (Engine engine = console.openEngine(judging.sandbox())) {
      Resolved resolved = solution.problem(console, engine, judging, /* needsCases= */ false);
      Problem problem = resolved.problem();
      Stress.checkNotInteractive(problem);
      if (save && (resolved.own().isEmpty() || !Files.isDirectory(solution.problemPath(console)))) {
        throw new UnusableInputException(
            "--save adds a case to a problem's folder, and "
                + problem.title()
                + " is none; drop it, and the input is kept beside the report");
      }
      StressPlan bounds = bounds();
      Job job = job(problem);
      Optional<ReportTarget> report = reporting.target(console);
      engine.warmUp(job.options());
      Helpers helpers = new Helpers(console, engine, resolved, judging.encoding());
      StressPlan plan =
          bounds.with(
              helpers.generator(generator, /* sized= */ size != null).orElse(null),
              helpers.find(Role.REFERENCE, reference).orElse(null));
      if (save && plan.reference() == null) {
        throw new UnusableInputException(
            "--save needs a reference, to answer the new case; give --reference, or drop it");
      } else if (plan.generator() == null) {
        resolved.own().map(Guessing::withInputs).ifPresent(engine::add);
      }
      // With no answers to check, the question is whether the largest inputs are too much.
      boolean ofSpeed = plan.reference() == null && problem.games().isEmpty() && seconds == null;
      StressResult result;
      try (ProgressLine line = new ProgressLine(console)) {
        result =
            engine.stress(job, ofSpeed ? plan.withWholeCycle() : plan, new GradeProgress(line));
      }
      try {
        if (save) {
          Path folder = solution.problemPath(console);
          result = NewCases.keep(result, plan, resolved.own().orElseThrow(), folder, console::show);
        }
      } finally {
        publish(result, problem, job, report);
      }
      return ExitStatus.of(result.grading());
    }
  }

  private StressPlan bounds() {
    long byDefault = runs == null ? StressPlan.DEFAULT.millis() : StressPlan.UNBOUNDED;
    return new StressPlan(
        runs == null ? StressPlan.UNBOUNDED : JudgeOptions.whole("--runs", runs, 1, 1_000_000_000),
        seconds == null ? byDefault : JudgeOptions.millis("--seconds", seconds),
        size,
        null,
        null);
  }

  private Job job(Problem problem) {
    GradeOptions options =
        solution
            .options(Purpose.FEEDBACK, problem, judging)
            .withSeed(seed)
            .withStopAfter(StopAfter.FAILURE);
    Submission submission = solution.read(console, judging);
    return Job.of(
        problem, submission, options, command(problem, seed, solution.relativePaths(console)));
  }

  private String command(Problem problem, long chosenSeed, UnaryOperator<String> path) {
    GrundyCall call =
        solution
            .call("stress", problem, path)
            .file("--generator", generator)
            .file("--reference", reference)
            .option("--size", size == null ? null : Words.lowerCase(size));
    return judging.addTo(call, problem).option("--seed", chosenSeed).text();
  }

  /** What was found is printed even when its report cannot be written. */
  private void publish(
      StressResult found, Problem problem, Job job, Optional<ReportTarget> report) {

    StressResult result = found;
    try {
      result = report.isPresent() ? report.get().write(found) : found;
    } finally {
      StressResult shown = result;
      reporting.print(console, shown.grading(), shown.document(), () -> text(shown, problem, job));
    }
  }

  private String text(StressResult result, Problem problem, Job job) {
    GradeResult grading = result.grading();
    String repeat =
        command(problem, grading.seed(), UnaryOperator.identity())
            + grading.command().substring(job.command().length());
    Counterexample example = grading.counterexample();
    // An answer that is saved beside the input needs no reference.
    boolean unanswered =
        problem.games().isEmpty() && example != null && !example.holdsWholeAnswer();
    String debug = solution.debugCommand(problem, judging, unanswered ? reference : null);
    return StressText.render(result, repeat, debug, console.colours());
  }
}
