package grundy.cli;

import grundy.classroom.Batch;
import grundy.classroom.BatchSettings;
import grundy.classroom.Mark;
import grundy.classroom.Marks;
import grundy.classroom.OutputFolder;
import grundy.classroom.roster.Download;
import grundy.classroom.roster.Person;
import grundy.engine.Engine;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.Grader;
import grundy.engine.run.Confinement;
import grundy.engine.run.SandboxMode;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "batch",
    description = "Grade a whole class, and write a table and a report for each person.",
    footer =
        "%nWhere nothing can confine the code, batch refuses unless --sandbox off is given.%n"
            + "Exit status: 0 everyone got a verdict, 1 something could not be graded, 2 a wrong"
            + " call, 3 the judge's own fault.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class BatchCommand implements Callable<Integer> {
  /** Compiling is a small part of a grading, so one compiler keeps several cores busy. */
  private static final int JOBS_FOR_A_COMPILER = 6;

  @Parameters(index = "0", paramLabel = "PROBLEM", description = Problems.DESCRIPTION_WITH_PATH)
  private String problemName = "";

  @Parameters(
      index = "1",
      paramLabel = "DIR|ZIP",
      description = "A file or folder for each person, or Moodle's or Canvas's download.")
  private String submissions = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Write the results here. Run again, it grades only what is new or changed.")
  private String out = "";

  @Option(names = "--fail-fast", description = "Stop each submission at its first failing case.")
  private boolean failFast;

  @Option(
      names = "--hide-cases",
      description = "Keep all cases but the samples out of each person's report.")
  private boolean hideCases;

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      description = "The seed of the generated cases; 1 by default.")
  private String seed = Long.toString(Problem.DEFAULT_SEED);

  @Mixin private JudgeOptions judging = new JudgeOptions();

  @Option(names = "--open", description = "Open the table in the browser.")
  private boolean open;

  @Option(names = "--json", description = "Print results.json.")
  private boolean json;

  private final Console console;

  BatchCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (submissions.isEmpty() || out.isEmpty()) {
      throw new UnusableInputException(
          "a path is empty; name the submissions, and a folder for --out");
    }
    int jobs = judging.jobs(Runtime.getRuntime().availableProcessors());
    SandboxMode sandbox =
        judging.sandbox() == SandboxMode.OFF ? SandboxMode.OFF : SandboxMode.REQUIRED;
    Path source = console.path(submissions);
    Path target = console.path(out);
    OutputFolder.check(target, out, source);
    try (Download download =
            Download.open(
                source,
                submissions,
                folder -> OutputFolder.isResults(folder, target),
                judging.encoding());
        Engine engine = console.openEngine(sandbox)) {
      BatchSettings settings = settings(engine);
      try (OutputFolder folder = OutputFolder.open(target, out)) {
        List<Person> people = download.people();
        Marks marks = grade(settings, people, folder, engine, Math.min(jobs, people.size()));
        publish(settings, marks, folder);
        return status(marks);
      }
    }
  }

  private BatchSettings settings(Engine engine) throws InterruptedException {
    Problem problem = Problems.resolve(console, problemName, engine, judging);
    Limits limits = judging.limits(problem);
    StopAfter stop = failFast ? StopAfter.FAILURE : StopAfter.LAST_CASE;
    GradeOptions options =
        new GradeOptions(
            SeedOption.parse(seed), limits, stop, judging.fresh(), 1, Purpose.MARK, null, null);
    List<String> flags = new ArrayList<>(failFast ? List.of() : List.of("--all"));
    flags.addAll(judging.words(problem));
    return new BatchSettings(
        problem,
        options,
        confinement(engine, limits),
        hideCases,
        judging.encoding(),
        // The reports are handed out, so they name no folder of the teacher's.
        Problems.word(
            problem,
            Path.of(problemName).isAbsolute()
                ? String.valueOf(Path.of(problemName).getFileName())
                : problemName),
        flags,
        Cli.version(),
        build());
  }

  /** A checkout's jar changes without a new version number, and a JDK decides what compiles. */
  private static String build() {
    File jar = new File(System.getProperty("java.class.path"));
    return Runtime.version() + " " + jar.length() + " " + jar.lastModified();
  }

  private static Confinement confinement(Engine engine, Limits limits) throws InterruptedException {
    try {
      return engine.machine().confinement(limits);
    } catch (UnusableInputException e) {
      throw new UnusableInputException(
          Words.sentenceEnd(Reasons.of(e).strip())
              + " To let the class's code do whatever you can, give --sandbox off.",
          e);
    }
  }

  private Marks grade(
      BatchSettings settings, List<Person> people, OutputFolder folder, Engine engine, int jobs)
      throws IOException, InterruptedException {
    settings.confinement().notes().forEach(console::note);
    if (seed.equalsIgnoreCase("random")) {
      console.note("To resume or repeat this batch, give --seed " + settings.options().seed());
    }
    List<Grader> graders = new ArrayList<>(List.of(engine));
    while (graders.size() * JOBS_FOR_A_COMPILER < jobs) {
      graders.add(engine.withAnotherCompiler());
    }
    try (ProgressLine line = new ProgressLine(console)) {
      BatchProgress progress =
          new BatchProgress(line, people.size(), () -> System.nanoTime() / 1_000_000);
      progress.waiting();
      return new Batch(settings, folder, progress).run(people, graders, jobs);
    }
  }

  private void publish(BatchSettings settings, Marks marks, OutputFolder folder)
      throws IOException {
    if (json) {
      Files.copy(folder.resolve(OutputFolder.JSON), console.out());
    } else {
      console.out().print(BatchSummary.render(console, settings, marks, folder));
    }
    if (open) {
      new Browser(console).open(folder.resolve(OutputFolder.INDEX)).ifPresent(console::note);
    }
  }

  private static int status(Marks marks) {
    if (marks.counts().containsKey(Verdict.JE)) {
      return ExitStatus.JUDGE_FAULT;
    }
    return marks.all().stream().allMatch(Mark::hasVerdict) ? ExitStatus.OK : ExitStatus.REJECTED;
  }
}
