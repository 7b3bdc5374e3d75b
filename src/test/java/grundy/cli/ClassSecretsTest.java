package grundy.cli;

import static grundy.cli.Serving.graded;
import static grundy.cli.Serving.printing;
import static grundy.cli.Serving.write;
import static grundy.testing.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import grundy.games.Catalog;
import grundy.testing.Client;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A hosted class's seed, hints and solutions. */
@Slow
class ClassSecretsTest {
  private static final String NIM = "nim-game";
  private static final String PROBLEMS = "\nproblems: [nim-game]";

  @TempDir Path folder;

  @BeforeEach
  void needSandbox() {
    Needs.program("bwrap");
  }

  @Test
  void aSeedIsDrawnKeptAndShownToTheTeacherAlone() throws Exception {
    write(folder, "w.yaml", PROBLEMS);
    long drawn;
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      drawn = seedOfMarks(server);
      assertThat(drawn).isGreaterThan(1L << 40);
    }
    try (Serving server = Serving.start(folder, "--class", "w.yaml", "--time-limit", "7")) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann", "1");
      JsonNode seen = graded(ann, NIM, printing("a"));
      assertThat(seen.at("/limits/cpuMillis").asInt()).isEqualTo(7_000);
      assertThat(seen + ann.get("/").body()).doesNotContain(Long.toString(drawn));
      assertThat(teacher.submission(1).get("seed").asLong()).isEqualTo(drawn);
      assertThat(teacher.get("/class").body()).contains("seed: " + drawn);

      write(folder, "w.yaml", "seed: 1" + PROBLEMS);
      assertThat(seedOfMarks(server)).isEqualTo(1);
      assertThat(teacher.submission(1).get("seed").asLong()).isEqualTo(1);
    }
    write(folder, "w.yaml", PROBLEMS);
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      assertThat(seedOfMarks(server)).as("that of its results").isEqualTo(1);
    }
  }

  @Test
  void solutionsWaitForTheLastPersonAndWorkSentAfterThemForTheTeacher() throws Exception {
    write(folder, "w.yaml", "closes: " + Instant.now().minusSeconds(600) + PROBLEMS);
    String reference = Catalog.named(NIM).referenceSource();
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann", "1");
      Client bob = teacher.addPerson("Bob", "2");
      teacher.put("/api/people/2/extension", Map.of("minutes", 60));
      for (String part : new String[] {"reference", "editorial", "hints/1"}) {
        assertThat(ann.get("/problems/nim-game/" + part).statusCode()).as(part).isEqualTo(403);
      }
      graded(bob, NIM, reference);
      assertThat(teacher.submission(1).has("late")).isFalse();
      assertThat(teacher.get("/submissions/1").body())
          .contains("<bdi>Bob</bdi>")
          .doesNotContain("earns no points");

      teacher.put("/api/people/2/extension", Map.of("minutes", 5));
      assertThat(ann.get("/problems/nim-game/hints/1").statusCode()).isEqualTo(200);
      assertThat(ann.get("/problems/nim-game/reference").statusCode()).isEqualTo(200);
      graded(ann, NIM, reference);
      teacher.put("/api/people/1/extension", Map.of("minutes", 60));
      assertThat(graded(ann, NIM, reference).get("afterSolution").asBoolean()).isTrue();
      assertThat(json(ann.get("/api/scoreboard")).findValuesAsText("total"))
          .containsExactly("0", "0");
      assertThat(teacher.get("/class").body()).contains("data-count=\"3\"");

      assertThat(teacher.post("/api/submissions/3/count", "").statusCode()).isEqualTo(204);
      assertThat(json(ann.get("/api/scoreboard")).findValuesAsText("total"))
          .containsExactly("100", "0");
    }
  }

  @ParameterizedTest
  @CsvSource({"'closes: 2999-01-01T00:00Z\nhints: true'", "title: No deadline"})
  void hintsAreOpenIfTheAssignmentSaysSoOrHasNoDeadline(String lines) throws Exception {
    write(folder, "w.yaml", lines + PROBLEMS);
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      Client ann = server.client().addPerson("Ann", "1");
      assertThat(ann.get("/problems/nim-game/hints/3").statusCode()).isEqualTo(200);
      assertThat(ann.get("/problems/nim-game/reference").statusCode()).isEqualTo(403);
    }
  }

  private static long seedOfMarks(Serving server) throws Exception {
    return new ObjectMapper().readTree(server.marks()).get("seed").asLong();
  }
}
