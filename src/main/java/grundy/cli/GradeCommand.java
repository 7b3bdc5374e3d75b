package grundy.cli;

import grundy.engine.Engine;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.io.Json;
import grundy.io.Shell;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import grundy.view.terminal.GradeText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "grade",
    description = "Grade a solution, and write a report.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class GradeCommand implements Callable<Integer> {
  @Mixin private SolutionOptions solution = new SolutionOptions();

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "Run on just this input, and show the output and standard error.")
  private @Nullable String input;

  @Option(names = "--watch", description = "Grade again on every save, until Ctrl-C.")
  private boolean watch;

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      description = "The seed of the generated cases; 1 by default.")
  private String seed = Long.toString(Problem.DEFAULT_SEED);

  @Option(
      names = "--all",
      description = "Run every case, even after one has passed the time limit.")
  private boolean all;

  @Mixin private JudgeOptions judging = new JudgeOptions();
  @Mixin private ReportOptions reporting = new ReportOptions();

  private final Console console;

  GradeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    checkUseOfStandardInput();
    try (Engine engine = console.openEngine(judging.sandbox())) {
      Problem problem = solution.problem(console, engine, judging);
      GradeOptions options = options(problem);
      engine.warmUp(options);
      Job first = job(problem, options);
      Optional<ReportTarget> report = reporting.target(console);
      Background.start(() -> problem.cases(options.seed()));
      try (HistoryRecorder history = HistoryRecorder.begin(console)) {
        Consumer<GradeResult> publisher =
            result -> {
              GradeResult published = publish(result, problem, report);
              if (input == null) {
                history.record(problem, published);
              }
            };
        if (!watch) {
          GradeResult result = grade(engine, first);
          publisher.accept(result);
          return ExitStatus.of(result.verdict());
        }
        new WatchLoop(console, watchedPaths())
            .run(
                () -> grade(engine, job(problem, options)),
                publisher.andThen(result -> engine.warmUp(options)));
        return ExitStatus.OK;
      }
    }
  }

  private void checkUseOfStandardInput() {
    boolean pipedSource = solution.files().contains("-");
    if (pipedSource && "-".equals(input)) {
      throw new UnusableInputException(
          "the solution and --input cannot both come from standard input; put one in a file");
    } else if (watch && (pipedSource || "-".equals(input))) {
      throw new UnusableInputException("--watch cannot watch standard input; name a file");
    }
  }

  private GradeOptions options(Problem problem) {
    return new GradeOptions(
        SeedOption.parse(seed),
        judging.limits(problem),
        all ? StopAfter.LAST_CASE : StopAfter.TIMEOUT,
        judging.fresh() || input != null,
        input == null ? judging.jobs() : 1,
        input == null ? Purpose.FEEDBACK : Purpose.VERDICT,
        solution.mainClass(),
        solution.methodName());
  }

  private Job job(Problem problem, GradeOptions options) {
    UnaryOperator<String> path = solution.relativePaths(console);
    List<String> command = solution.words("grade", problem, path);
    if (options.seed() != Problem.DEFAULT_SEED) {
      command.addAll(List.of("--seed", Long.toString(options.seed())));
    }
    if (all) {
      command.add("--all");
    }
    if (input != null) {
      command.addAll(List.of("--input", path.apply(input)));
    }
    command.addAll(judging.words(problem));
    Job job = Job.of(problem, solution.read(console, judging), options, Shell.command(command));
    return input == null
        ? job
        : job.on(InputFile.withAnswer(console, input, problem, judging.encoding()));
  }

  private GradeResult grade(Grader grader, Job job) throws InterruptedException {
    try (ProgressLine line = new ProgressLine(console)) {
      return grader.grade(job, new GradeProgress(line));
    }
  }

  /** The verdict is printed even when its report cannot be written. */
  private GradeResult publish(GradeResult graded, Problem problem, Optional<ReportTarget> report) {

    GradeResult result = graded;
    try {
      result = report.isPresent() ? report.get().write(graded) : graded;
      return result;
    } finally {
      if (!reporting.json()) {
        String debug = solution.debugCommand(problem, judging);
        console.out().print(GradeText.render(result, input != null, debug, console.colours()));
      } else if (report.isEmpty() || result.report() != null) {
        console.out().println(Json.write(result));
        result.notes().forEach(console::note);
      }
      console.out().flush();
    }
  }

  private List<Path> watchedPaths() {
    List<Path> paths = new ArrayList<>();
    solution.files().forEach(file -> paths.add(console.path(file)));
    if (input != null) {
      paths.add(console.path(input));
    }
    return paths;
  }
}
