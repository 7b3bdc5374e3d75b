package grundy.cli;

import grundy.classroom.Batch;
import grundy.classroom.BatchSettings;
import grundy.classroom.BatchSettings.Task;
import grundy.classroom.Cohort;
import grundy.classroom.Gradebook;
import grundy.classroom.Marks;
import grundy.classroom.OutputFolder;
import grundy.classroom.Overrides;
import grundy.classroom.Refuter;
import grundy.classroom.Subject;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.roster.Download;
import grundy.cli.console.Browser;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.ProgressLine;
import grundy.cli.options.BrokerOption;
import grundy.cli.options.JudgeOptions;
import grundy.cli.options.Problems;
import grundy.cli.options.RefutingOptions;
import grundy.cli.options.SeedOption;
import grundy.cluster.BrokerPool;
import grundy.engine.Engine;
import grundy.engine.GraderPool;
import grundy.engine.LocalPool;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.process.Confinement;
import grundy.engine.process.SandboxMode;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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

  /** Each waits for a worker, so this bounds only how many workers one batch can keep busy. */
  private static final int JOBS_THROUGH_A_BROKER = 256;

  @Parameters(
      index = "0",
      paramLabel = "PROBLEM|ASSIGNMENT.yaml",
      description = Problems.DESCRIPTION_WITH_PATH + " Or a YAML file that lists several.")
  private String problemName = "";

  @Parameters(
      index = "1",
      paramLabel = "DIR|ZIP",
      description =
          "A file or folder for each person, or the download of Moodle, Canvas, Blackboard or Brightspace.")
  private String submissions = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Write the results here. Run again, it grades only what is new or changed.")
  private String out = "";

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "Fill in this Moodle grading worksheet or Canvas export, as gradebook.csv.")
  private @Nullable String gradebookFile;

  @Option(
      names = "--grade-column",
      paramLabel = "NAME",
      description = "The header of the gradebook's column that takes the marks.")
  private @Nullable String gradeColumn;

  @Option(
      names = "--overrides",
      paramLabel = "FILE",
      description =
          "Your own points and comments: a CSV with name or id, problem, points and comment. They are kept in --out.")
  private @Nullable String overridesFile;

  @Option(
      names = "--replace",
      description =
          "Drop the marks in --out of other people, and of another problem or assignment.")
  private boolean replace;

  @Option(names = "--fail-fast", description = "Stop each submission at its first failing case.")
  private boolean failFast;

  @Option(
      names = "--hide-cases",
      description = "Keep all cases but the samples out of each person's report.")
  private boolean hideCases;

  @Option(
      names = "--seed",
      paramLabel = "N|random",
      description =
          "The seed of the generated cases; by default the assignment's, or that of the marks in --out, or with hidden cases a secret one, or 1.")
  private @Nullable String seed;

  @Mixin private RefutingOptions refuting = new RefutingOptions();

  @Mixin private JudgeOptions judging = new JudgeOptions();

  @Option(names = "--open", description = "Open the table in the browser.")
  private boolean open;

  @Option(names = "--json", description = "Print results.json.")
  private boolean json;

  @Mixin private BrokerOption broker = new BrokerOption();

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
    int jobs =
        judging.jobs(
            broker.isGiven(console)
                ? JOBS_THROUGH_A_BROKER
                : Runtime.getRuntime().availableProcessors());
    SandboxMode sandbox = sandbox();
    Path source = console.path(submissions);
    Path target = console.path(out);
    OutputFolder.check(target, out, source);
    try (Engine engine = console.openEngine(sandbox)) {
      BatchSettings settings = settings(engine);
      Refuter refuter =
          refuting.refuter(console, engine, settings.assignment().seed(), broker.isGiven(console));
      Gradebook gradebook = gradebook(settings);
      Overrides given =
          overridesFile == null
              ? null
              : Overrides.read(
                  read(overridesFile, "--overrides"), overridesFile, judging.encoding());
      try (Download download =
              Download.open(
                  source,
                  submissions,
                  folder -> OutputFolder.isResults(folder, target),
                  settings.problemNames()::isProblem,
                  judging.encoding());
          OutputFolder folder = OutputFolder.open(target, out)) {

        Cohort people = new Cohort(download.people(), settings, folder, replace);
        Overrides overrides =
            given != null ? given : replace ? Overrides.none() : Overrides.keptIn(folder);
        int atOnce = Math.min(jobs, people.size());
        Marks marks =
            grade(
                settings,
                engine,
                atOnce,
                people.size(),
                (graders, progress) ->
                    new Batch(settings, folder, progress, refuter)
                        .run(people, graders, atOnce, gradebook, overrides));
        publish(marks, folder);
        return status(marks);
      }
    }
  }

  /** With a broker, this machine runs only the problems' own programs. */
  private SandboxMode sandbox() {
    if (!judging.hasSandbox()) {
      return broker.isGiven(console) ? SandboxMode.AUTO : SandboxMode.REQUIRED;
    } else if (broker.isGiven(console)) {
      throw new UnusableInputException(
          "with a broker the workers run the code; give --sandbox to grundy worker, and drop it here");
    } else if (judging.sandbox() == SandboxMode.AUTO) {
      throw new UnusableInputException(
          "a batch runs strangers' code, so --sandbox takes required or off, not auto");
    }
    return judging.sandbox();
  }

  private void checkFlagsApplyTo(List<Problem> problems) {
    judging.rules().checkUsed(problems);
    if (seed != null) {
      SeedOption.checkUsed(SeedOption.parse(seed), problems);
    }
    if (failFast && problems.stream().allMatch(each -> each.rules().scoring().isScored())) {
      throw new UnusableInputException(
          "a scored package runs just the cases that can change its score; drop --fail-fast");
    }
  }

  private BatchSettings settings(Engine engine) throws InterruptedException {
    boolean single =
        !problemName.matches("(?is).*\\.ya?ml(\\.txt)?")
            || Files.isDirectory(console.path(problemName));
    Assignment.Resolver resolver =
        name -> refuting.resolve(console, name, engine, judging, console.path(out));
    Assignment set;
    List<Problem> problems;
    if (single) {
      problems = List.of(resolver.resolve(problemName));
      set = Assignment.of(problemName, problems.get(0).title());
    } else {
      set = Assignment.read(console.path(problemName), problemName, judging.encoding());
      problems = set.resolve(resolver);
    }
    checkFlagsApplyTo(problems);
    set = hideCases ? set.withCasesHidden() : set;
    long usedSeed = seedFor(set, single, problems);
    List<Task> tasks = new ArrayList<>();
    for (Problem problem : problems) {
      GradeOptions usual =
          single
              ? Assignment.optionsOfSingle(problem, usedSeed)
              : Assignment.options(problem, usedSeed);
      GradeOptions options =
          usual
              .withLimits(judging.limits(problem))
              .withFresh(judging.fresh())
              .withStopAfter(failFast ? StopAfter.FAILURE : usual.stopAfter());
      tasks.add(
          new Task(set.problems().get(tasks.size()), problem, options, judging.words(problem)));
    }
    return new BatchSettings(
        set.withSeed(usedSeed),
        tasks,
        single,
        broker.isGiven(console)
            ? Confinement.WHOLE
            : confinement(engine, tasks.get(0).options().limits()),
        Console.version());
  }

  /** With the default seed, any student could generate the hidden cases. */
  private long seedFor(Assignment set, boolean single, List<Problem> problems) {
    if (seed != null) {
      return SeedOption.parse(seed);
    }
    long chosen =
        set.chooseSeed(
            () -> Subject.seedIn(console.path(out), single ? "" : set.title(), problems),
            Assignment::drawSeed);
    if (chosen != set.seed() && problems.stream().anyMatch(Problem::isSeeded)) {
      console.note(
          "The cases come from a secret seed, which is kept with the marks. To give another section the same cases, "
              + (single ? "give --seed " : "add this line to the assignment: seed: ")
              + chosen);
    }
    return chosen;
  }

  private @Nullable Gradebook gradebook(BatchSettings settings) {
    if (gradebookFile == null) {
      if (gradeColumn != null) {
        throw new UnusableInputException("--grade-column needs --gradebook FILE");
      }
      return null;
    }
    return Gradebook.forDownload(
        read(gradebookFile, "--gradebook"),
        gradebookFile,
        gradeColumn,
        settings,
        judging.encoding());
  }

  private byte[] read(String file, String flag) {
    try {
      byte[] bytes = Bytes.of(console.path(file)).first(Gradebook.MAX_BYTES + 1);
      if (bytes.length > Gradebook.MAX_BYTES) {
        throw new UnusableInputException(
            file + " is over 16 MiB, the limit; export it again with fewer columns");
      }
      return bytes;
    } catch (UncheckedIOException e) {
      throw new UnusableInputException(
          "cannot read " + file + ": " + Reasons.of(e) + "; check " + flag, e);
    }
  }

  static Confinement confinement(Engine engine, Limits limits) throws InterruptedException {
    try {
      return engine.machine().confinement(limits);
    } catch (UnusableInputException e) {
      throw new UnusableInputException(
          Words.sentenceEnd(Reasons.of(e).strip())
              + " To let the class's code do whatever you can, give --sandbox off.",
          e);
    }
  }

  private interface Grading {
    Marks run(GraderPool graders, BatchProgress progress) throws IOException, InterruptedException;
  }

  private Marks grade(BatchSettings settings, Engine engine, int jobs, int people, Grading grading)
      throws IOException, InterruptedException {
    settings.confinement().notes().forEach(console::note);
    if ("random".equalsIgnoreCase(seed)) {
      console.note("To repeat this batch, give --seed " + settings.assignment().seed());
    }
    try (BrokerPool remote = broker.open(console, judging);
        ProgressLine line = new ProgressLine(console)) {
      GraderPool graders =
          remote != null
              ? remote
              : LocalPool.of(engine, (jobs + JOBS_FOR_A_COMPILER - 1) / JOBS_FOR_A_COMPILER);
      BatchProgress progress =
          new BatchProgress(line, people, () -> System.nanoTime() / 1_000_000, graders::obstacle);
      progress.waiting();
      return grading.run(graders, progress);
    }
  }

  private void publish(Marks marks, OutputFolder folder) throws IOException {
    if (json) {
      Files.copy(folder.resolve(OutputFolder.JSON), console.out());
      marks.settings().warnings().forEach(console::note);
      marks.remarks().forEach(console::note);
    } else {
      console.out().print(BatchSummary.render(console, marks, folder));
    }
    if (open) {
      new Browser(console).open(folder.resolve(OutputFolder.INDEX)).ifPresent(console::note);
    }
  }

  private static int status(Marks marks) {
    if (marks.any(mark -> mark.verdict() == Verdict.JE)) {
      return ExitStatus.JUDGE_FAULT;
    }
    return marks.any(mark -> !mark.hasVerdict()) ? ExitStatus.REJECTED : ExitStatus.OK;
  }
}
