package grundy.classroom;

import grundy.classroom.BatchSettings.Task;
import grundy.classroom.assignment.Assignment;
import grundy.io.Json;
import grundy.problem.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The whole results for a script, read back from disk and written out one person at a time. */
final class ResultsJson {
  private static final int FORMAT_VERSION = 1;

  private record OfProblem(
      int formatVersion,
      String grundyVersion,
      String problem,
      String title,
      long seed,
      String sandbox,
      Limits limits,
      int caseCount,
      Map<String, Integer> verdicts,
      Iterable<Map<String, Object>> submissions) {}

  private record OfAssignment(
      int formatVersion,
      String grundyVersion,
      String title,
      long seed,
      String sandbox,
      BigDecimal maxTotal,
      Iterable<Map<String, Object>> people) {}

  private final BatchSettings settings;
  private final Marks marks;
  private final KeptResults kept;

  ResultsJson(BatchSettings settings, Marks marks, KeptResults kept) {
    this.settings = settings;
    this.marks = marks;
    this.kept = kept;
  }

  void write(Writer out) throws IOException {
    Iterable<Map<String, Object>> people = () -> marks.all().stream().map(this::person).iterator();
    Assignment assignment = settings.assignment();
    Task first = settings.tasks().get(0);
    Map<String, Integer> verdicts = new LinkedHashMap<>();
    marks.inOrder(0).forEach(mark -> verdicts.merge(mark.code(), 1, Integer::sum));
    Json.write(
        settings.single()
            ? new OfProblem(
                FORMAT_VERSION,
                settings.version(),
                first.problem().id(),
                first.problem().title(),
                assignment.seed(),
                settings.confinement().sandbox(),
                first.options().limits(),
                first.cases().size(),
                verdicts,
                people)
            : new OfAssignment(
                FORMAT_VERSION,
                settings.version(),
                assignment.title(),
                assignment.seed(),
                settings.confinement().sandbox(),
                assignment.maxTotal(),
                people),
        out);
    out.write('\n');
  }

  private Map<String, Object> person(MarkRow row) {
    Map<String, Object> fields = Json.fields(row.student());
    if (settings.single()) {
      fields.putAll(result(row, 0));
      return fields;
    }
    Optional.ofNullable(row.total()).ifPresent(total -> fields.put("total", total));
    fields.put("report", row.report());
    List<Map<String, Object>> problems = new ArrayList<>();
    for (Task task : settings.tasks()) {
      Map<String, Object> problem = new LinkedHashMap<>();
      problem.put("problem", task.problem().id());
      problem.put("title", task.problem().title());
      Optional.ofNullable(row.marks().get(problems.size()).points())
          .ifPresent(points -> problem.put("points", points));
      problem.put("maxPoints", task.entry().points());
      problem.putAll(result(row, problems.size()));
      problems.add(problem);
    }
    fields.put("problems", problems);
    return fields;
  }

  /** Every field of {@code grade --json}, whatever those come to be. */
  private Map<String, Object> result(MarkRow row, int problem) {
    Mark mark = row.marks().get(problem);
    Map<String, Object> fields = new LinkedHashMap<>();
    try {
      if (mark.isMissing()) {
        fields.put("verdict", mark.code());
        fields.put("message", mark.message());
      } else {
        fields.putAll(
            Json.fields(kept.read(mark.key()).toBuilder().files(row.report(), null).build()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!mark.guess().isEmpty()) {
      fields.put("guess", mark.guess());
    }
    return fields;
  }
}
