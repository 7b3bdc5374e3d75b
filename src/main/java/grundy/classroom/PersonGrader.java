package grundy.classroom;

import grundy.classroom.BatchSettings.Task;
import grundy.classroom.roster.Person;
import grundy.classroom.roster.Student;
import grundy.engine.compile.Submission;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.engine.judge.ResultBuilder;
import grundy.engine.match.ProgramFinder;
import grundy.engine.run.KeptJvm;
import grundy.games.Catalog;
import grundy.io.Digest;
import grundy.io.Json;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gets one person's results: kept ones, new ones, or the reason why there are none. The runs on the
 * samples that find the programs are kept too, so that a second batch runs nothing.
 */
final class PersonGrader {
  private final BatchSettings settings;
  private final List<SpooledCases> problems;
  private final KeptFiles<GradeResult> kept;
  private final ProgramFinder finder;
  private final @Nullable Refuter refuter;

  /** Whatever else decides a verdict. Results of another are not reused. */
  private final String build;

  PersonGrader(
      BatchSettings settings,
      List<SpooledCases> problems,
      KeptFiles<GradeResult> kept,
      @Nullable Refuter refuter) {
    this.refuter = refuter;
    this.settings = settings;
    this.problems = problems;
    this.kept = kept;
    this.finder =
        new ProgramFinder(
            problems.stream().map(SpooledCases::problem).toList(), Catalog.problems());
    // A checkout's jar changes without a new version number, and a JDK decides what compiles.
    File jar = new File(System.getProperty("java.class.path"));
    this.build =
        "%s %s %s %s %s"
            .formatted(
                settings.confinement().sandbox(),
                settings.version(),
                Runtime.version(),
                jar.length(),
                jar.lastModified());
  }

  /** No two people of a class have the same {@code report}. */
  List<KeyedResult> grade(Student student, Work work, String report, Grader grader)
      throws IOException, InterruptedException {
    try (KeptJvm jvm = new KeptJvm()) {
      List<KeyedResult> all = grade(work, new Keeping(report, grader, jvm));
      String doubt = sectionDoubt(student, work.submission());
      all.set(0, all.get(0).withGuess((doubt + " " + all.get(0).guess()).strip()));
      return all;
    }
  }

  /**
   * Empty unless one folder or ZIP, which no site has named, may hold several people's programs.
   */
  private String sectionDoubt(Student student, @Nullable Submission whole) {
    List<String> people =
        whole == null || whole.files().size() <= problems.size() || !student.id().isEmpty()
            ? List.of()
            : Person.possiblePeopleIn(whole, settings.problemNames()::isProblem);
    return people.size() <= problems.size()
        ? ""
        : "This may be a section of several people ("
            + Words.abridge(String.join(", ", people), 200)
            + "); if so, start its folder's name with \"section \", and give --replace.";
  }

  private List<KeyedResult> grade(Work work, Keeping keeping)
      throws IOException, InterruptedException {
    Submission whole = work.submission();
    if (whole == null) {
      return ungraded(keeping, result -> result.verdict(Verdict.SKIPPED, work.whyNot()));
    }
    List<ProgramFinder.Found> found;
    try {
      List<Job> jobs = settings.tasks().stream().map(task -> job(task, whole)).toList();
      found =
          settings.single()
              ? List.of(finder.findOne(jobs.get(0), keeping))
              : finder.findEach(jobs, keeping);
    } catch (JudgeFaultException e) {
      return ungraded(keeping, result -> result.fault(Reasons.of(e)));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    List<KeyedResult> all = new ArrayList<>();
    for (ProgramFinder.Found each : found) {
      Submission program = each.program();
      Task task = settings.tasks().get(all.size());
      List<String> onlyFor = work.onlyFor();
      int earlier = onlyFor == null ? -1 : onlyFor.indexOf(task.problem().id());
      if (onlyFor != null && earlier < 0) {
        all.add(ungraded(task, keeping, result -> result.verdict(Verdict.SKIPPED, Work.NOT_KEPT)));
      } else {
        KeyedResult graded =
            program == null ? KeyedResult.MISSING : gradeAndSearch(job(task, program), keeping);
        all.add(graded.withGuess(earlier < 0 ? each.guess() : work.guesses().get(earlier)));
      }
    }
    return all;
  }

  private KeyedResult gradeAndSearch(Job job, Keeping keeping)
      throws IOException, InterruptedException {
    KeyedResult graded = keeping.get(job);
    return refuter != null && Objects.requireNonNull(graded.result()).accepted()
        ? graded.refutedBy(refuter.search(job).orElse(null))
        : graded;
  }

  private List<KeyedResult> ungraded(Keeping keeping, UnaryOperator<ResultBuilder> why)
      throws IOException {
    List<KeyedResult> all = new ArrayList<>();
    for (Task task : settings.tasks()) {
      all.add(ungraded(task, keeping, why));
    }
    return all;
  }

  private KeyedResult ungraded(Task task, Keeping keeping, UnaryOperator<ResultBuilder> why)
      throws IOException {
    Job empty = job(task, new Submission(List.of()));
    return keeping.keep(keeping.keyOf(empty), why.apply(builder(empty)).build());
  }

  private static Job job(Task task, Submission submission) {
    return Job.of(
        task.problem(), submission, task.options(), task.command(submission.files(), true));
  }

  private SpooledCases casesOf(Job job) {
    return problems.stream()
        .filter(each -> each.problem().key().equals(job.problem()))
        .findAny()
        .orElseThrow();
  }

  private ResultBuilder builder(Job job) {
    return GradeResult.builder(casesOf(job).problem(), job).confinement(settings.confinement());
  }

  /** A grader that answers from the kept results where it can. */
  private final class Keeping implements Grader {
    private final String report;
    private final Grader grader;
    private final KeptJvm jvm;

    Keeping(String report, Grader grader, KeptJvm jvm) {
      this.report = report;
      this.grader = grader;
      this.jvm = jvm;
    }

    String keyOf(Job job) {
      String problem = casesOf(job).fingerprint();
      // The command differs with the working folder, and decides nothing.
      Job deciding = new Job(job.problem(), job.submission(), job.options(), "", job.input());
      return new Digest().add(build).add(report).add(problem).add(Json.write(deciding)).hex();
    }

    KeyedResult get(Job job) throws IOException, InterruptedException {
      String key = keyOf(job);
      Optional<GradeResult> earlier =
          kept.reuse(key)
              .filter(result -> result.formatVersion() == GradeResult.FORMAT_VERSION)
              .filter(result -> Mark.isVerdict(result.verdict()));
      return earlier.isPresent()
          ? new KeyedResult(key, earlier.get(), "", true)
          : keep(key, run(job));
    }

    KeyedResult keep(String key, GradeResult result) throws IOException {
      kept.keep(key, result);
      return new KeyedResult(key, result, "", false);
    }

    private GradeResult run(Job job) throws InterruptedException {
      try {
        return grader.grade(job, jvm, event -> {});
      } catch (UnusableInputException | CancellationException forEveryone) {
        throw forEveryone;
      } catch (RuntimeException | StackOverflowError e) {
        return builder(job).fault(e.toString()).build();
      }
    }

    @Override
    public GradeResult grade(Job job, Consumer<Event> listener) throws InterruptedException {
      try {
        return Objects.requireNonNull(get(job).result());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void add(Problem problem) {
      grader.add(problem);
    }
  }
}
