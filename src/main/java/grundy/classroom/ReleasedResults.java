package grundy.classroom;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import grundy.classroom.roster.Student;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.io.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Recovers people's work from results.json, which is all that earlier releases kept of it. */
final class ReleasedResults {
  interface Visitor {
    void visit(Student student, Work work, String total) throws IOException;
  }

  private ReleasedResults() {}

  /** One person is in memory at a time. */
  static void read(Path file, BatchSettings settings, Visitor visitor) throws IOException {
    Set<String> included =
        settings.tasks().stream()
            .flatMap(task -> task.problem().rules().includedSources().keySet().stream())
            .collect(Collectors.toSet());
    try (JsonParser json = Json.reader().createParser(file.toFile())) {
      json.nextToken();
      for (String field; (field = json.nextFieldName()) != null; json.skipChildren()) {
        json.nextToken();
        while (field.matches("people|submissions") && json.nextToken() == JsonToken.START_OBJECT) {
          JsonNode person = json.readValueAsTree();
          visitor.visit(
              new Student(
                  person.path("name").asText(),
                  person.path("id").asText(),
                  person.path("late").asBoolean()),
              workOf(person, included),
              person.path("total").asText());
        }
      }
    }
  }

  private static Work workOf(JsonNode person, Set<String> included) {
    Map<String, SourceFile> files = new LinkedHashMap<>();
    List<String> problems = new ArrayList<>();
    List<String> guesses = new ArrayList<>();
    String why = Work.NOT_KEPT;
    for (JsonNode result : person.has("problems") ? person.get("problems") : List.of(person)) {
      problems.add(Subject.idOf(result.path("problem").asText()));
      guesses.add(result.path("guess").asText());
      if (result.path("verdict").asText().equals("SKIPPED")) {
        why = result.path("message").asText();
      }
      for (JsonNode source : result.path("sources")) {
        String name = source.path("name").asText();
        files.put(name, new SourceFile(name, source.path("text").asText()));
      }
    }
    files.keySet().removeAll(included);
    return files.isEmpty()
        ? Work.none(why)
        : new Work(new Submission(List.copyOf(files.values())), "", problems, guesses);
  }
}
