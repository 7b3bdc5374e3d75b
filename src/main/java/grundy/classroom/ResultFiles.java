package grundy.classroom;

import grundy.classroom.BatchSettings.Task;
import grundy.classroom.assignment.Adjustment;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.copies.Copies;
import grundy.classroom.roster.Student;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.Confinement;
import grundy.io.Words;
import grundy.problem.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a class's files: each person's report as it is ready, and the rest at the end. */
public final class ResultFiles {
  /**
   * Someone who was graded elsewhere.
   *
   * @param result gives the one that counts for a problem, or none; asked once for each
   * @param adjustments one for each problem
   */
  public record Entrant(
      Student student,
      Function<Problem, Optional<GradeResult>> result,
      List<Adjustment> adjustments) {}

  private final BatchSettings settings;
  private final List<Student> students;
  private final OutputFolder folder;

  private final List<String> reports;
  private final List<String> labels;
  private final PersonReports pages;
  private final List<CommonFailures<Integer>> failures;
  private final List<String> remarks;

  /** The workers that graded without a sandbox, which only their results can tell. */
  private final Set<String> unconfined = new ConcurrentSkipListSet<>();

  ResultFiles(BatchSettings settings, List<Student> students, OutputFolder folder)
      throws IOException {
    this.settings = settings;
    this.students = students;
    this.folder = folder;

    reports = ReportNames.of(students);
    labels = ReportNames.labels(students);
    pages = new PersonReports(settings);
    failures = settings.tasks().stream().map(task -> new CommonFailures<Integer>()).toList();
    remarks = new ArrayList<>(Subject.of(settings).record(folder));
    int gone = folder.keepOnlyReports(Set.copyOf(reports));
    if (gone > 0) {
      remarks.add(
          "Removed "
              + Words.count(gone, "earlier submission")
              + " from the results: not in this download.");
    }
    if (settings.assignment().hideCases()) {
      // An interruption must not leave reports that show the cases among those that do not.
      folder.keepOnlyReports(Set.of());
      Files.deleteIfExists(folder.resolve(OutputFolder.FEEDBACK));
    }
  }

  /**
   * Writes what {@code batch} would, from whole results whose cases are not yet hidden. One
   * person's results are in memory at a time.
   *
   * @param problems as {@link Assignment#resolve} gives them
   * @param version of Grundy
   */
  public static Marks write(
      Assignment assignment,
      List<Problem> problems,
      List<Entrant> people,
      @Nullable Gradebook gradebook,
      Confinement confinement,
      String version,
      Path out)
      throws IOException {
    List<Task> tasks = new ArrayList<>();
    for (Assignment.Entry entry : assignment.problems()) {
      tasks.add(Task.of(entry, problems.get(tasks.size()), assignment.seed()));
    }
    BatchSettings settings = new BatchSettings(assignment, tasks, false, confinement, version);
    List<Entrant> sorted =
        people.stream().sorted(Comparator.comparing(Entrant::student, Student.order())).toList();
    try (OutputFolder folder = OutputFolder.open(out, out.toString())) {

      List<Student> students = sorted.stream().map(Entrant::student).toList();
      ResultFiles files = new ResultFiles(settings, students, folder);
      List<MarkRow> rows = new ArrayList<>();
      for (Entrant person : sorted) {
        List<KeyedResult> results = new ArrayList<>();
        for (Problem problem : problems) {
          String key = rows.size() + "-" + results.size();
          Optional<GradeResult> result = person.result().apply(problem);
          if (result.isPresent()) {
            folder.results.keep(key, result.get());
          }
          results.add(
              result
                  .map(each -> new KeyedResult(key, each, "", false))
                  .orElse(KeyedResult.MISSING));
        }
        rows.add(files.add(rows.size(), results, person.adjustments()));
      }
      return files.finish(rows, List.of(), gradebook);
    }
  }

  String report(int place) {
    return reports.get(place);
  }

  /** Safe to call from several threads. */
  MarkRow add(int place, List<KeyedResult> results, List<Adjustment> adjustments)
      throws IOException {
    List<Mark> marks = new ArrayList<>();
    for (KeyedResult each : results) {
      GradeResult result = each.result();
      if (result != null && Mark.isVerdict(result.verdict())) {
        failures.get(marks.size()).add(place, result);
        if (result.worker() != null && !result.sandbox().equals(Confinement.WHOLE.sandbox())) {
          unconfined.add(result.worker());
        }
      }
      marks.add(Mark.of(settings.tasks().get(marks.size()), each, adjustments.get(marks.size())));
    }
    MarkRow row =
        new MarkRow(
            students.get(place), labels.get(place), report(place), marks, settings.single());
    OutputFolder.write(folder.resolve(row.report()), out -> out.write(pages.render(row, results)));
    return row;
  }

  Marks finish(List<MarkRow> rows, List<String> aboutPeople, @Nullable Gradebook gradebook)
      throws IOException {
    remarks.addAll(aboutPeople);
    Path book = folder.resolve(OutputFolder.GRADEBOOK);
    if (gradebook != null) {
      remarks.addAll(new GradebookFile(folder, gradebook).write(rows));
    } else if (Files.exists(book)) {
      remarks.add("gradebook.csv is from an earlier run; give --gradebook to fill it in again.");
    }
    if (!unconfined.isEmpty()) {
      remarks.add(
          "The code ran unconfined, with --sandbox off, on " + String.join(", ", unconfined) + ".");
    }
    BatchSettings used = unconfined.isEmpty() ? settings : settings.unconfined();
    Marks marks = new Marks(used, rows, failures, copies(rows), List.copyOf(remarks));
    OutputFolder.write(
        folder.resolve(OutputFolder.JSON), new ResultsJson(marks, folder.results)::write);
    OutputFolder.write(folder.resolve(OutputFolder.INDEX), new IndexPage(marks)::write);
    OutputFolder.write(folder.resolve(OutputFolder.CSV), out -> ResultsCsv.write(marks, out));
    OutputFolder.writeBytes(folder.resolve(OutputFolder.FEEDBACK), out -> zipReports(rows, out));
    folder.results.dropUnused();
    return marks;
  }

  private Copies copies(List<MarkRow> rows) {
    return Copies.find(
        settings.tasks().stream().map(Task::problem).toList(),
        labels,
        (person, problem) -> {
          Mark mark = rows.get(person).marks().get(problem);
          try {
            return mark.isMissing() ? List.of() : folder.results.read(mark.key()).sources();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private void zipReports(List<MarkRow> rows, OutputStream out) throws IOException {
    Set<String> taken = new HashSet<>();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (MarkRow row : rows) {
        String own = row.report().substring(OutputFolder.REPORTS.length() + 1);
        zip.putNextEntry(
            new ZipEntry(ReportNames.forMoodle(row.student()).filter(taken::add).orElse(own)));
        Files.copy(folder.resolve(row.report()), zip);
      }
    }
  }
}
