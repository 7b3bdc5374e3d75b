package grundy.store.history;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of one submission.
 *
 * @param result absent until it is graded
 */
public record StoredSubmission(
    HistoryEntry entry, List<SourceFile> sources, @Nullable GradeResult result) {

  /** Its id and status and, once it is graded, the fields of {@code grade --json}. */
  public Map<String, Object> document() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("formatVersion", GradeResult.FORMAT_VERSION);
    fields.put("id", entry.id());
    fields.put("status", entry.status());
    fields.put("submittedAt", entry.submittedAt());
    if (result != null) {
      fields.putAll(Json.fields(result));
    }
    fields.put("problem", entry.problem());
    return fields;
  }
}
