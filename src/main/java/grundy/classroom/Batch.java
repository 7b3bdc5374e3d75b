package grundy.classroom;

import static java.util.stream.Collectors.toSet;

import grundy.classroom.roster.Person;
import grundy.engine.judge.Grader;
import grundy.problem.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Grades everyone in a class, and writes the results. */
public final class Batch {
  private static final int CASE_MEMORY_BYTES = 32 << 20;
  private static final long TICK_MILLIS = 500;

  /** Follows a batch. */
  public interface Listener {

    /** Called on the batch's own thread, like {@link #waiting}. */
    void finished(Mark mark);

    /** Time has passed, and nobody has finished. */
    void waiting();
  }

  private final BatchSettings settings;
  private final OutputFolder folder;
  private final Listener listener;
  private final KeptResults kept;
  private final PersonReports reports;
  private final CommonFailures failures = new CommonFailures();

  public Batch(BatchSettings settings, OutputFolder folder, Listener listener) {
    this.settings = settings;
    this.folder = folder;
    this.listener = listener;
    this.kept = new KeptResults(folder);
    this.reports = new PersonReports(settings);
  }

  /** Grades {@code jobs} people at a time, and deals them out among the graders. Call it once. */
  public Marks run(List<Person> people, List<Grader> graders, int jobs)
      throws IOException, InterruptedException {
    Marks marks;
    try (CaseSpool spool = new CaseSpool(folder.spool(), CASE_MEMORY_BYTES)) {
      long seed = settings.options().seed();
      PreparedProblem problem = new PreparedProblem(settings.problem(), seed, spool);
      if (settings.hideCases()) {
        // An interruption must not leave reports that show the cases among those that do not.
        folder.keepOnlyReports(Set.of());
      }
      graders.forEach(each -> each.add(problem));
      PersonGrader personGrader = new PersonGrader(settings, problem, kept);
      marks =
          new Marks(
              gradeAll(people, personGrader, graders, jobs),
              problem.cases(seed).size(),
              problem.cases(seed).stream().allMatch(TestCase::isSample));
    }
    publish(marks);
    return marks;
  }

  private List<Mark> gradeAll(
      List<Person> people, PersonGrader personGrader, List<Grader> graders, int jobs)
      throws IOException, InterruptedException {
    List<String> names = ReportNames.of(people);
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      CompletionService<Mark> finishing = new ExecutorCompletionService<>(workers);
      List<Future<Mark>> inOrder = new ArrayList<>();
      for (int each = 0; each < people.size(); each++) {
        int place = each;
        Grader grader = graders.get(place % graders.size());
        inOrder.add(
            finishing.submit(
                () -> grade(place, people.get(place), names.get(place), personGrader, grader)));
      }
      for (int left = people.size(); left > 0; ) {
        Future<Mark> next = finishing.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
        if (next == null) {
          listener.waiting();
        } else {
          listener.finished(markOf(next));
          left--;
        }
      }
      List<Mark> marks = new ArrayList<>();
      for (Future<Mark> each : inOrder) {
        marks.add(markOf(each));
      }
      return marks;
    } finally {
      workers.shutdownNow();
      workers.awaitTermination(1, TimeUnit.MINUTES);
    }
  }

  private Mark grade(
      int place, Person person, String report, PersonGrader personGrader, Grader grader)
      throws IOException, InterruptedException {
    PersonGrader.Graded graded = personGrader.grade(person, report, grader);
    if (!graded.reused()) {

      kept.keep(graded.key(), graded.result());
    }
    folder.write(folder.resolve(report), out -> out.write(reports.render(person, graded.result())));
    failures.add(place, graded.result());
    return Mark.of(person, report, graded);
  }

  /** What reaches this far is trouble for everyone, such as a full disk or no compiler. */
  private static Mark markOf(Future<Mark> task) throws IOException, InterruptedException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      } else if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw new IllegalStateException(e.getCause());
    }
  }

  private void publish(Marks marks) throws IOException {
    folder.write(
        folder.resolve(OutputFolder.JSON), out -> ResultsJson.write(settings, marks, kept, out));
    folder.write(
        folder.resolve(OutputFolder.INDEX), new IndexPage(settings, marks, failures)::write);
    folder.write(folder.resolve(OutputFolder.CSV), out -> ResultsCsv.write(marks, out));
    folder.keepOnlyReports(marks.all().stream().map(Mark::report).collect(toSet()));
    folder.keepOnlyResults(marks.all().stream().map(Mark::key).collect(toSet()));
  }
}
