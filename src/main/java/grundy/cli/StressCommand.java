package grundy.cli;

import grundy.authoring.NewCases;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.Helpers;
import grundy.cli.options.JudgeOptions;
import grundy.cli.options.ReportOptions;
import grundy.cli.options.ReportTarget;
import grundy.cli.options.SeedOption;
import grundy.cli.options.SolutionOptions;
import grundy.engine.Engine;
import grundy.engine.build.Role;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.judge.ResultBuilder;
import grundy.engine.stress.Stress;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.formats.OwnProblem;
import grundy.io.Bytes;
import grundy.io.Json;
import grundy.io.Shell;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.Size;
import grundy.view.terminal.StressText;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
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
      Problem problem = solution.problem(console, engine, judging, /* needsCases= */ false);
      Stress.checkNotInteractive(problem);
      if (save && (problem.isBuiltIn() || !Files.isDirectory(solution.problemPath(console)))) {
        throw new UnusableInputException(
            "--save adds a case to a problem's folder, and "
                + problem.title()
                + " is none; drop it, and the input is kept beside the report");
      }
      StressPlan bounds = bounds();
      Job job = job(problem);
      Optional<ReportTarget> report = reporting.target(console);
      engine.warmUp(job.options());
      Helpers helpers = new Helpers(console, engine, problem, judging.encoding());
      StressPlan plan =
          bounds.with(
              helpers.find(Role.GENERATOR, generator).orElse(null),
              helpers.find(Role.REFERENCE, reference).orElse(null));
      StressResult result;
      try (ProgressLine line = new ProgressLine(console)) {
        result = engine.stress(job, plan, new GradeProgress(line));
      }
      try {
        result = save ? saved(result, (OwnProblem) problem, plan) : result;
      } finally {
        publish(result, problem, job, report);
      }
      return ExitStatus.of(result.grading());
    }
  }

  /** The counterexample holds only the start of a long answer, so the reference is asked again. */
  private StressResult saved(StressResult result, OwnProblem problem, StressPlan plan)
      throws InterruptedException {
    Counterexample example = result.grading().counterexample();
    if (example == null) {
      return result;
    }
    Bytes input = Bytes.of(example.input());
    Bytes answer =
        example.holdsWholeAnswer()
            ? Bytes.of(example.expected())
            : Helpers.answer(
                Objects.requireNonNull(plan.reference()), problem, input, "the failing input");
    ResultBuilder noted = result.grading().toBuilder();
    return NewCases.keep(
            problem, solution.problemPath(console), new CaseData(input, answer), noted::note)
        .map(file -> result.withSavedCase(console.show(file)))
        .orElseGet(() -> result.with(noted.build()));
  }

  private StressPlan bounds() {
    long byDefault = runs == null ? StressPlan.DEFAULT.millis() : StressPlan.UNBOUNDED;
    return new StressPlan(
        runs == null ? StressPlan.UNBOUNDED : JudgeOptions.whole("--runs", runs, 1, 1_000_000_000),
        seconds == null ? byDefault : JudgeOptions.millis("--seconds", seconds),
        size == null ? null : size(size),
        null,
        null);
  }

  private static Size size(String typed) {
    for (Size each : Size.values()) {
      if (each.name().equalsIgnoreCase(typed)) {
        return each;
      }
    }
    throw new UnusableInputException("--size takes tiny, small, large or max, not '" + typed + "'");
  }

  private Job job(Problem problem) {
    GradeOptions options =
        GradeOptions.of(Purpose.FEEDBACK, judging.limits(problem))
            .withSeed(SeedOption.parse(seed))
            .withStopAfter(StopAfter.FAILURE)
            .withFresh(judging.fresh())
            .withJobs(judging.jobs())
            .withEntry(solution.mainClass(), solution.methodName());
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
    words.addAll(judging.words(problem, path));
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
    String debug = solution.debugCommand(problem, judging);
    // An answer that is saved beside the input needs no reference.
    if (debug != null
        && reference != null
        && problem.games().isEmpty()
        && example != null
        && !example.holdsWholeAnswer()) {
      debug += " --reference " + Shell.quote(reference);
    }
    return StressText.render(result, repeat, debug, console.colours());
  }
}
