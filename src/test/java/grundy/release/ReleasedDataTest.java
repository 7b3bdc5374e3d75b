package grundy.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import grundy.cli.Invocation;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the first release stored opens whole. */
class ReleasedDataTest {
  @TempDir Path folder;

  @BeforeEach
  void copyFixtures() throws IOException {
    Fixtures.copyTo(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"history-list", "history-one", "history-queued", "problems"})
  void theHistoryReadsAsItDid(String name) throws IOException {
    JsonNode pinned = Fixtures.pinned(name);
    Fixtures.assertSameValues(pinned.get("output"), Fixtures.repeat(folder, pinned));
  }

  @ParameterizedTest
  @CsvSource({
    "1, grade-accepted", "2, grade-wrong", "3, grade-crash",
    "4, grade-broken", "5, grade-own", "6, grade-own-wrong"
  })
  void aStoredGradingHasEveryValueThatGradePrinted(String id, String name) throws IOException {
    ObjectNode printed = (ObjectNode) Fixtures.pinned(name).get("output");
    Fixtures.assertSameValues(printed, Invocation.run(folder, "history", id, "--json").json());
    assertThat(Invocation.run(folder, "history", id).out())
        .contains(printed.get("verdict").asText());
    assertThat(Invocation.run(folder, "history", id, "--source").out())
        .isEqualTo(printed.at("/sources/0/text").asText());
  }

  @Test
  void aBatchsKeptResultsHaveEveryValue() throws IOException {
    File[] kept = folder.resolve("marks/.grundy-batch/results").toFile().listFiles();
    assertThat(kept).hasSize(3);
    for (File file : kept) {
      GradeResult result = Json.read(Files.readString(file.toPath()), GradeResult.class);
      Fixtures.assertSameValues(
          Fixtures.read(file.toPath()), Json.read(Json.write(result), JsonNode.class));
    }
  }

  @Test
  void aBatchResumesIntoItsFolder() throws IOException {
    JsonNode pinned = Fixtures.pinned("batch");
    String header = Files.readAllLines(folder.resolve("marks/results.csv")).get(0);

    JsonNode today = Fixtures.repeat(folder, pinned);

    Fixtures.assertSameFields(pinned.get("output"), today);
    assertThat(Fixtures.read(folder.resolve("marks/results.json"))).isEqualTo(today);
    assertThat(Files.readString(folder.resolve("marks/results.csv"))).startsWith(header);
    assertThat(today.get("submissions"))
        .extracting(person -> person.get("name").asText() + " " + person.get("verdict").asText())
        .containsExactly("ada AC", "bob WA", "cy CE");
    for (JsonNode person : pinned.at("/output/submissions")) {
      assertThat(folder.resolve("marks").resolve(person.get("report").asText())).isNotEmptyFile();
    }
  }
}
