package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A teacher's project in the folder "lab" of a temporary one, and what students hand in for it. */
record Lab(Path folder) {
  static final String JUPITER =
      "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;"
          + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;"
          + " import java.util.*; import java.util.stream.*;\n";
  static final String VINTAGE = "import static org.junit.Assert.*; import org.junit.*;\n";

  /** The members of one JUnit 5 class, in Maven's layout. */
  Lab tests(String members) throws IOException {
    return write("lab/src/test/java/LabTest.java", JUPITER + "class LabTest {\n" + members + "}");
  }

  Lab write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
    return this;
  }

  Invocation run(String... arguments) {
    return Invocation.run(folder, arguments);
  }

  /** Grades one file, or what has been written into the folder "mine" with it. */
  JsonNode grade(String source, String... flags) throws IOException {
    write("mine/Calc.java", source);
    List<String> arguments = new ArrayList<>(List.of("grade", "./lab", "mine", "--json"));
    arguments.addAll(List.of(flags));
    Invocation graded = run(arguments.toArray(new String[0]));
    assertThat(graded.status()).as(graded.err()).isLessThan(2);
    return graded.json();
  }

  /** "add AC", for each case. */
  static List<String> verdicts(JsonNode result) {
    List<String> all = new ArrayList<>();
    for (JsonNode each : result.get("cases")) {
      all.add(
          each.get("name").asText().replaceAll("^[^:]*\\.|:.*", "")
              + " "
              + each.get("verdict").asText());
    }
    return all;
  }

  static JsonNode test(JsonNode result, String method) {
    return result
        .get("cases")
        .get(
            verdicts(result).stream().map(each -> each.split(" ", -1)[0]).toList().indexOf(method));
  }

  static String message(JsonNode result, String method) {
    return test(result, method).get("message").asText();
  }
}
