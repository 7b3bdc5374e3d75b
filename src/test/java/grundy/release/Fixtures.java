package grundy.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import grundy.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a release wrote, given the files in its {@code files/}. Users hold such data and scripts
 * read such output, so a fixture is never changed to make a test pass.
 *
 * <p>Each file in {@code json/} holds a {@code command} or a request's {@code path}, its {@code
 * status} and its {@code output}. Each history begins with the same six gradings.
 */
enum Fixtures {
  /**
   * Commit 0b33018. Submissions 7 and 8 are from a server that was killed before their verdicts.
   */
  FIRST(""),

  /**
   * Commit 26846e5. Grading 7 has part of a score. Ada, Bob and Cy are a class, with their keys in
   * {@code json/keys.json}. {@code week1} had closed when 8 and 9 came, but Bob had extra time; 10
   * to 17 are for {@code week2}, whose {@code sum} was regraded; and the server was killed while it
   * graded 18 and 19. {@code marks/} is a batch of {@code week2}. The working folder's path is
   * replaced by /home/ada/course.
   */
  SECOND("26846e5");

  private final Path root;

  Fixtures(String folder) {
    root = Path.of("src/test/resources/grundy/release").resolve(folder);
  }

  JsonNode pinned(String name) throws IOException {
    return read(root.resolve("json").resolve(name + ".json"));
  }

  static JsonNode read(Path file) throws IOException {
    return new ObjectMapper().readTree(file.toFile());
  }

  /** Fills a working folder with the solutions, the history and the batch's results. */
  void copyTo(Path folder) throws IOException {
    copy(root.resolve("files"), folder);
    copy(root.resolve("marks"), folder.resolve("marks"));
    Path home = Files.createDirectories(folder.resolve(".grundy"));
    Files.copy(root.resolve("history.db"), home.resolve("history.db"));
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> all = Files.walk(from)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        Path target = to.resolve(from.relativize(file));
        Files.createDirectories(target.getParent());
        Files.copy(file, target);
      }
    }
  }

  /** Runs a pinned command today, and checks that it exits as it did. */
  static JsonNode repeat(Path folder, JsonNode pinned) throws IOException {
    Invocation today = Invocation.run(folder, pinned.get("command").asText().split(" "));
    assertThat(today.status())
        .as(today.out() + today.err())
        .isEqualTo(pinned.get("status").asInt());
    return today.json();
  }

  /** Every field of the release's is there with its JSON type. More may have been added. */
  static void assertSameFields(JsonNode released, JsonNode today) {
    Set<String> fields = leaves(released, false);
    // The note on a class that is not called Solution is now the tip, so this array may be empty.
    fields.removeIf(field -> field.contains(".adaptations[]"));
    assertThat(leaves(today, false)).containsAll(fields);
  }

  /** Every field of the release's is there with its value, at its place in each array. */
  static void assertSameValues(JsonNode released, JsonNode today) {
    assertThat(leaves(today, true)).containsAll(leaves(released, true));
  }

  /** Each person in an assignment's results, with their id, total, and points and verdicts. */
  static List<String> marksIn(JsonNode results) {
    List<String> marks = new ArrayList<>();
    for (JsonNode person : results.get("people")) {
      marks.add(person.get("name") + " " + person.get("id") + " " + person.get("total"));
      for (JsonNode each : person.get("problems")) {
        marks.add(each.get("problem") + " " + each.get("points") + " " + each.get("verdict"));
      }
    }
    return marks;
  }

  private static Set<String> leaves(JsonNode document, boolean values) {
    Set<String> found = new TreeSet<>();
    collect("", document, values, found);
    return found;
  }

  private static void collect(String path, JsonNode node, boolean values, Set<String> found) {
    found.add(path + ": " + (values && node.isValueNode() ? node : node.getNodeType()));
    if (node.isArray()) {
      for (int at = 0; at < node.size(); at++) {
        collect(path + (values ? "[" + at + "]" : "[]"), node.get(at), values, found);
      }
    }
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      collect(path + "." + field.getKey(), field.getValue(), values, found);
    }
  }
}
