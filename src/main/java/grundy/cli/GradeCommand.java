package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.Helpers;
import grundy.cli.options.InputFile;
import grundy.cli.options.JudgeOptions;
import grundy.cli.options.Problems.Resolved;
import grundy.cli.options.ReportOptions;
import grundy.cli.options.ReportTarget;
import grundy.cli.options.SeedOption;
import grundy.cli.options.SolutionOptions;
import grundy.engine.Engine;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.io.Bytes;
import grundy.io.GrundyCall;
import grundy.io.Reasons;
import grundy.io.Threads;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import grundy.problem.Problem;
import grundy.view.terminal.GradeText;
import grundy.view.xml.JunitXml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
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

  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "With --input: a Java, C++ or Python program that gives the answer.")
  private @Nullable String reference;

  @Option(names = "--watch", description = "Grade again on every save, until Ctrl-C.")
  private boolean watch;

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      converter = SeedOption.class,
      description = "The seed of the generated cases; 1 by default.")
  private long seed = Problem.DEFAULT_SEED;

  @Option(
      names = "--all",
      description = "Run every case, even after a failure that is slow to repeat.")
  private boolean all;

  @Mixin private JudgeOptions judging = new JudgeOptions();
  @Mixin private ReportOptions reporting = new ReportOptions();

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the result here as JUnit XML, for CI.")
  private @Nullable String junit;

  private final Console console;

  /** Under {@code --watch} a folder of cases is read again for each grading. */
  private volatile @Nullable Problem latest;

  GradeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    solution.complete(console, judging);
    checkFlags();
    try (Engine engine = console.openEngine(judging.sandbox())) {
      Resolved resolved = solution.problem(console, engine, judging, input == null);
      Problem problem = resolved.problem();
      GradeOptions options = options(problem);
      if (input == null) {
        SeedOption.checkUsed(seed, List.of(problem));
      }
      engine.warmUp(options);
      Job first = job(engine, resolved);
      Optional<ReportTarget> report = reporting.target(console);
      Threads.startAhead(() -> problem.cases(seed));
      try (HistoryRecorder history = HistoryRecorder.begin(console)) {
        Consumer<GradeResult> publisher =
            result -> {
              Problem graded = Objects.requireNonNullElse(latest, problem);
              GradeResult published = publish(result, graded, report);
              if (input == null) {
                history.record(graded, published);
              }
            };
        if (!watch) {
          GradeResult result = grade(engine, first);
          publisher.accept(result);
          return ExitStatus.of(result);
        }
        new WatchLoop(console, watchedPaths())
            .run(
                () -> gradeAgain(engine, resolved),
                publisher.andThen(
                    result -> {
                      engine.prepare(options);
                      console.fastStart().prepareNextTime();
                    }));
        return ExitStatus.OK;
      }
    }
  }

  private GradeResult gradeAgain(Engine engine, Resolved first) throws InterruptedException {
    Resolved resolved = first;
    if (latest != null && first.settings().isPresent()) {
      engine.release();
      resolved = solution.problem(console, engine, judging, input == null);
    }
    latest = resolved.problem();
    return grade(engine, job(engine, resolved));
  }

  private void checkFlags() {
    long piped =
        Stream.concat(solution.files().stream().distinct(), Stream.of(input, reference))
            .filter("-"::equals)
            .count();
    if (piped > 1) {
      throw new UnusableInputException(
          (solution.files().contains("-") ? "the solution" : "--reference")
              + " and "
              + ("-".equals(input) ? "--input" : "--reference")
              + " cannot both come from standard input; put one in a file");
    } else if (watch && piped > 0) {
      throw new UnusableInputException("--watch cannot watch standard input; name a file");
    } else if (reference != null && input == null) {
      throw new UnusableInputException(
          "--reference answers the input of --input; add that, or let grundy stress make inputs");
    } else if (input != null && (all || judging.hasJobs() || seed != Problem.DEFAULT_SEED)) {
      throw new UnusableInputException(
          "--input runs no case of the problem; drop it, or --all, --jobs and --seed");
    } else if (junit != null && !isFreeForXml(console.path(junit))) {
      throw new UnusableInputException(
          "--junit would overwrite " + junit + ", which is no XML file; name another file");
    }
  }

  /** A forgotten value makes the flag take the name of a solution. */
  private static boolean isFreeForXml(Path file) {
    return Files.isRegularFile(file)
        ? file.toString().endsWith(".xml") || "<?xml".startsWith(Bytes.of(file).head(5))
        : !Files.isDirectory(file);
  }

  private void writeJunit(GradeResult result, String typed) {
    try {
      Path file = console.path(typed);
      WholeFile.makeFolder(file.resolveSibling(""));
      WholeFile.write(file, JunitXml.render(result));
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write " + typed + ": " + Reasons.of(e) + "; give --junit another file", e);
    }
  }

  private GradeOptions options(Problem problem) {
    return input != null
        ? solution.options(Purpose.VERDICT, problem, judging).withFresh(true).withJobs(1)
        : solution
            .options(Purpose.FEEDBACK, problem, judging)
            .withSeed(seed)
            .withStopAfter(all ? StopAfter.LAST_CASE : StopAfter.TIMEOUT);
  }

  private Job job(Engine engine, Resolved resolved) throws InterruptedException {
    Problem problem = resolved.problem();
    GrundyCall call =
        solution
            .call("grade", problem, solution.relativePaths(console))
            .option("--seed", seed == Problem.DEFAULT_SEED ? null : seed)
            .flag("--all", all)
            .file("--input", input)
            .file("--reference", reference);
    String command = judging.addTo(call, problem).text();
    Job job = Job.of(problem, solution.read(console, judging), options(problem), command);
    if (input == null) {
      return job;
    }
    Helpers helpers = new Helpers(console, engine, resolved, judging.encoding());
    return job.on(
        InputFile.withAnswer(console, input, problem, judging.encoding(), helpers, reference));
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
      if (junit != null) {
        writeJunit(graded, junit);
      }
      result = report.isPresent() ? report.get().write(graded) : graded;
      return result;
    } finally {
      GradeResult shown = result;
      String debug = solution.debugCommand(problem, judging, null);
      reporting.print(
          console,
          shown,
          shown,
          () -> GradeText.render(shown, input != null, debug, console.colours()));
    }
  }

  private List<Path> watchedPaths() {
    List<Path> paths = new ArrayList<>();
    solution.files().forEach(file -> paths.add(console.path(file)));
    Stream.of(input, reference).filter(Objects::nonNull).map(console::path).forEach(paths::add);
    return paths;
  }
}
