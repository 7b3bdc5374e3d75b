package grundy.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.cli.Invocation;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import grundy.testing.Slow;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a release stored opens whole. */
class ReleasedDataTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "FIRST, history-list",
    "FIRST, history-one",
    "FIRST, history-queued",
    "FIRST, problems",
    "SECOND, history-list",
    "SECOND, history-one",
    "SECOND, problems"
  })
  void theHistoryReadsAsItDid(Fixtures release, String name) throws IOException {
    release.copyTo(folder);
    JsonNode pinned = release.pinned(name);
    Fixtures.assertSameValues(pinned.get("output"), Fixtures.repeat(folder, pinned));
  }

  @ParameterizedTest
  @CsvSource({
    "FIRST, accepted wrong crash broken own own-wrong",
    "SECOND, accepted wrong crash broken own own-wrong part"
  })
  void aStoredGradingHasEveryValueThatGradePrinted(Fixtures release, String gradings)
      throws IOException {
    release.copyTo(folder);
    int number = 0;
    for (String name : gradings.split(" ", -1)) {
      String id = Integer.toString(++number);
      JsonNode printed = release.pinned("grade-" + name).get("output");
      Fixtures.assertSameValues(printed, Invocation.run(folder, "history", id, "--json").json());
      assertThat(Invocation.run(folder, "history", id).out())
          .contains(printed.get("verdict").asText());
      assertThat(Invocation.run(folder, "history", id, "--source").out())
          .isEqualTo(printed.at("/sources/0/text").asText());
    }
  }

  @Test
  void aStoredPartOfAScoreIsListedAsSuch() throws IOException {
    Fixtures.SECOND.copyTo(folder);
    assertThat(Invocation.run(folder, "history").out().lines().filter(row -> row.contains("PART")))
        .singleElement()
        .asString()
        .contains("One.java");
  }

  @ParameterizedTest
  @CsvSource({"FIRST, 3", "SECOND, 9"})
  void aBatchsKeptResultsHaveEveryValue(Fixtures release, int count) throws IOException {
    release.copyTo(folder);
    File[] kept = folder.resolve("marks/.grundy-batch/results").toFile().listFiles();
    assertThat(kept).hasSize(count);
    for (File file : kept) {
      GradeResult result = Json.read(Files.readString(file.toPath()), GradeResult.class);
      Fixtures.assertSameValues(
          Fixtures.read(file.toPath()), Json.read(Json.write(result), JsonNode.class));
    }
  }

  @Slow
  @Test
  void anAssignmentResumesIntoItsFolderWithItsSeedAndMarks() throws IOException {
    Fixtures.SECOND.copyTo(folder);
    JsonNode released = Fixtures.read(folder.resolve("marks/results.json"));
    String header = Files.readAllLines(folder.resolve("marks/results.csv")).get(0);

    JsonNode today = Fixtures.repeat(folder, Fixtures.SECOND.pinned("assignment"));

    Fixtures.assertSameFields(released, today);
    assertThat(today.get("seed")).isEqualTo(released.get("seed"));
    assertThat(Fixtures.marksIn(today)).isEqualTo(Fixtures.marksIn(released));
    assertThat(Files.readString(folder.resolve("marks/results.csv"))).startsWith(header);
    assertThat(Files.readString(folder.resolve("marks/gradebook.csv")))
        .containsPattern("Ada Byron.*,150[.,]")
        .containsPattern("Bob Mueller.*,5[.,]");
  }

  @Test
  void aBatchResumesIntoItsFolder() throws IOException {
    Fixtures.FIRST.copyTo(folder);
    JsonNode pinned = Fixtures.FIRST.pinned("batch");
    String header = Files.readAllLines(folder.resolve("marks/results.csv")).get(0);

    JsonNode today = Fixtures.repeat(folder, pinned);

    Fixtures.assertSameFields(pinned.get("output"), today);
    Fixtures.assertSameFields(Fixtures.SECOND.pinned("batch").get("output"), today);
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
