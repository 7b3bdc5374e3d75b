package grundy.classroom;

import grundy.classroom.BatchSettings.Task;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The whole results for a script, read back from disk and written out one person at a time. */
final class ResultsJson {
  private static final int FORMAT_VERSION = 1;

  private final BatchSettings settings;
  private final Marks marks;
  private final KeptFiles<GradeResult> kept;

  ResultsJson(Marks marks, KeptFiles<GradeResult> kept) {
    this.settings = marks.settings();
    this.marks = marks;
    this.kept = kept;
  }

  void write(Writer out) throws IOException {
    Iterable<Map<String, Object>> people = () -> marks.all().stream().map(this::person).iterator();
    Task first = settings.tasks().get(0);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("formatVersion", FORMAT_VERSION);
    fields.put("grundyVersion", settings.version());
    if (settings.single()) {
      fields.put("problem", first.problem().id());
    }
    fields.put("title", settings.assignment().title());
    fields.put("seed", settings.assignment().seed());
    fields.put("sandbox", settings.confinement().sandbox());
    if (settings.single()) {
      Map<String, Integer> verdicts = new LinkedHashMap<>();
      marks.inOrder(0).forEach(mark -> verdicts.merge(mark.code(), 1, Integer::sum));
      fields.put("limits", first.options().limits());
      fields.put("caseCount", first.cases().size());
      fields.put("verdicts", verdicts);
      fields.put("submissions", people);
    } else {
      fields.put("maxTotal", settings.assignment().maxTotal());
      fields.put("people", people);
    }
    fields.put("similar", marks.copies().similar());
    Json.write(fields, out);
    out.write('\n');
  }

  private Map<String, Object> person(MarkRow row) {
    Map<String, Object> fields = Json.fields(row.student());
    if (settings.single()) {
      fields.putAll(result(row, row.marks().get(0)));
      return fields;
    }
    Optional.ofNullable(row.total()).ifPresent(total -> fields.put("total", total));
    fields.put("report", row.report());
    List<Map<String, Object>> problems = new ArrayList<>();
    for (Task task : settings.tasks()) {
      Mark mark = row.marks().get(problems.size());
      Map<String, Object> problem = new LinkedHashMap<>();
      problem.put("problem", task.problem().id());
      problem.put("title", task.problem().title());
      Optional.ofNullable(mark.points()).ifPresent(points -> problem.put("points", points));
      problem.put("maxPoints", mark.most());
      problem.putAll(result(row, mark));
      problems.add(problem);
    }
    fields.put("problems", problems);
    return fields;
  }

  /** Every field of {@code grade --json}, whatever those come to be. */
  private Map<String, Object> result(MarkRow row, Mark mark) {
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
    if (!mark.explanation().isEmpty()) {
      Optional.ofNullable(mark.points()).ifPresent(points -> fields.put("points", points));
      fields.putAll(Json.fields(mark.adjustment().fields(mark.earned())));
    }
    Optional.ofNullable(mark.refuted()).ifPresent(found -> fields.put("refuted", found));
    if (!mark.guess().isEmpty()) {
      fields.put("guess", mark.guess());
    }
    return fields;
  }
}
