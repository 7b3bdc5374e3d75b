package grundy.classroom;

import grundy.io.Json;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;

/** The whole results for a script, read back from disk and written out one person at a time. */
final class ResultsJson {
  private static final int FORMAT_VERSION = 1;

  private record Document(
      int formatVersion,
      String grundyVersion,
      String problem,
      String title,
      long seed,
      String sandbox,
      Limits limits,
      int caseCount,
      Map<Verdict, Integer> verdicts,
      Iterable<Map<String, Object>> submissions) {}

  private ResultsJson() {}

  static void write(BatchSettings settings, Marks marks, KeptResults kept, Writer out)
      throws IOException {
    Iterable<Map<String, Object>> submissions =
        () -> marks.all().stream().map(mark -> fields(mark, kept)).iterator();
    Json.write(
        new Document(
            FORMAT_VERSION,
            settings.version(),
            settings.problem().id(),
            settings.problem().title(),
            settings.options().seed(),
            settings.confinement().sandbox(),
            settings.options().limits(),
            marks.cases(),
            marks.counts(),
            submissions),
        out);
    out.write('\n');
  }

  /** Who it is, and then every field of {@code grade --json}, whatever those come to be. */
  private static Map<String, Object> fields(Mark mark, KeptResults kept) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", mark.person().name());
    fields.put("id", mark.person().id());
    fields.put("late", mark.person().late());
    try {
      fields.putAll(
          Json.fields(kept.read(mark.key()).toBuilder().files(mark.report(), null).build()));
      return fields;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
