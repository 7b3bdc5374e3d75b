package grundy.classroom;

import grundy.classroom.assignment.Adjustment;
import grundy.classroom.roster.Student;
import grundy.engine.judge.Grader;
import grundy.store.history.Correction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Grades everyone in a class, and writes the results. */
public final class Batch {
  private static final int CASE_MEMORY_BYTES = 32 << 20;
  private static final long TICK_MILLIS = 500;

  /** Follows a batch. */
  public interface Listener {

    /** Called on the batch's own thread, like {@link #waiting}. */
    void finished(MarkRow row);

    /** Time has passed, and nobody has finished. */
    void waiting();
  }

  private final BatchSettings settings;
  private final OutputFolder folder;
  private final Listener listener;
  private final @Nullable Refuter refuter;

  /** With a refuter, each accepted program is searched for an input that it fails on. */
  public Batch(
      BatchSettings settings, OutputFolder folder, Listener listener, @Nullable Refuter refuter) {
    this.refuter = refuter;
    this.settings = settings;
    this.folder = folder;
    this.listener = listener;
  }

  /** Grades {@code jobs} people at a time. */
  public Marks run(
      Cohort cohort, Grader grader, int jobs, @Nullable Gradebook gradebook, Overrides overrides)
      throws IOException, InterruptedException {
    List<Student> students = cohort.students();
    List<List<Correction>> corrections = overrides.apply(students, settings.tasks(), folder);
    try (CaseSpool spool = new CaseSpool(folder.state("cases.tmp"), CASE_MEMORY_BYTES)) {
      List<SpooledCases> problems = new ArrayList<>();
      for (BatchSettings.Task task : settings.tasks()) {
        SpooledCases cases = SpooledCases.of(task.problem(), task.options().seed(), spool);
        grader.add(cases.problem());
        problems.add(cases);
      }

      ResultFiles files = new ResultFiles(settings, students, folder);
      PersonGrader personGrader = new PersonGrader(settings, problems, folder.results, refuter);
      List<Callable<MarkRow>> work = new ArrayList<>();
      for (Student student : students) {
        int place = work.size();
        work.add(
            () ->
                files.add(
                    place,
                    personGrader.grade(student, cohort.work(place), files.report(place), grader),
                    corrections.get(place).stream().map(Adjustment.NONE::with).toList()));
      }
      List<MarkRow> rows = runAll(work, jobs);
      List<String> remarks = new ArrayList<>(cohort.record(rows));
      remarks.addAll(overrides.remarks());
      if (refuter != null) {
        remarks.addAll(refuter.finish(settings.tasks(), rows, folder));
      }
      return files.finish(rows, remarks, gradebook);
    }
  }

  private List<MarkRow> runAll(List<Callable<MarkRow>> work, int jobs)
      throws IOException, InterruptedException {
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      CompletionService<MarkRow> finishing = new ExecutorCompletionService<>(workers);
      List<Future<MarkRow>> inOrder = work.stream().map(finishing::submit).toList();
      for (int left = work.size(); left > 0; ) {
        Future<MarkRow> next = finishing.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
        if (next == null) {
          listener.waiting();
        } else {
          listener.finished(rowOf(next));
          left--;
        }
      }
      List<MarkRow> rows = new ArrayList<>();
      for (Future<MarkRow> each : inOrder) {
        rows.add(rowOf(each));
      }
      return rows;
    } finally {
      workers.shutdownNow();
      workers.awaitTermination(1, TimeUnit.MINUTES);
    }
  }

  /** What reaches this far is trouble for everyone, such as a full disk or no compiler. */
  private static MarkRow rowOf(Future<MarkRow> task) throws IOException, InterruptedException {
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
}
