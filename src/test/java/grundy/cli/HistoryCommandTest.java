package grundy.cli;

import static grundy.store.history.Gradings.NIM;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.cli.console.Console;
import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.games.Catalog;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.store.history.Gradings;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryCommandTest {
  @TempDir Path folder;

  @Test
  void readingAnAbsentHistoryCreatesNothing() throws Exception {
    assertThat(Invocation.run(folder, "history").out()).startsWith("Nothing is graded yet");
    assertThat(Invocation.run(folder, "history", "--json").json().get("submissions")).isEmpty();
    assertThat(Invocation.run(folder, "problems").out()).doesNotContain("✓");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void listsAndShowsWhatWasRecorded() throws Exception {
    SourceFile source = new SourceFile("Red\033[31m.java", "class Red {}\n");
    assertThat(record(NIM.judged(), Gradings.of(Verdict.WA, NIM.judged().limits(), source)))
        .isEmpty();

    assertThat(Invocation.run(folder, "problems").out()).contains("· nim-game", "1 tried");
    record(NIM.judged(), Gradings.of(Verdict.AC));

    assertThat(Invocation.run(folder, "problems").out())
        .contains("✓ nim-game", "1 of " + Catalog.all().size() + " solved");
    assertThat(Invocation.run(folder, "problems", "--json").json().findValuesAsText("solved"))
        .containsOnlyOnce("true");
    assertThat(Invocation.run(folder, "history").out())
        .containsPattern("(?s)\n2 .* AC +2/2 +Mine.java\n1 .* WA +1/2 +Red<U\\+001B>");
    assertThat(Invocation.run(folder, "history", "--limit", "1").out()).contains("1 older grading");
    assertThat(Invocation.run(folder, "history", "--problem", "misere-nim", "--json").out())
        .contains("\"total\": 0");
    assertThat(Invocation.run(folder, "history", "1").out()).contains("Wrong answer on Nim Game");
    assertThat(Invocation.run(folder, "history", "1", "--source").out()).isEqualTo(source.text());
    JsonNode shown = Invocation.run(folder, "history", "2", "--json").json();
    assertThat(shown.get("id").asInt()).isEqualTo(2);
    assertThat(shown.at("/cases/1/verdict").asText()).isEqualTo("AC");
  }

  @Test
  void aWrongIdIsAWrongCall() {
    for (String id : new String[] {"7", "nim-game", "99999999999999999999"}) {
      Invocation shown = Invocation.run(folder, "history", id);
      assertThat(shown.status()).isEqualTo(2);
      assertThat(shown.err()).contains(id, "grundy history").hasLineCount(1);
    }
  }

  @Test
  void aDamagedHistoryCostsANote() throws Exception {
    Path file = Files.createDirectory(folder.resolve(".grundy")).resolve("history.db");
    Files.writeString(file, "no database");

    assertThat(record(NIM.judged(), Gradings.of(Verdict.AC)))
        .contains("is damaged")
        .hasLineCount(1);
    Invocation problems = Invocation.run(folder, "problems");
    assertThat(problems.status()).isZero();
    assertThat(problems.out()).contains("nim-game");
    assertThat(problems.err()).contains("is damaged");
    assertThat(Invocation.run(folder, "history").status()).isEqualTo(2);
    assertThat(file).hasContent("no database");
  }

  @Test
  void damageThatAWriteWouldNotMeetCostsANoteToo() throws Exception {
    SourceFile large = new SourceFile("Large.java", "//".repeat(100_000));
    assertThat(record(NIM.judged(), Gradings.of(Verdict.WA, NIM.judged().limits(), large)))
        .isEmpty();
    Path file = folder.resolve(".grundy/history.db");
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, bytes.length / 2, bytes.length / 2 + 4096, (byte) 7);
    Files.write(file, bytes);

    assertThat(record(NIM.judged(), Gradings.of(Verdict.AC)))
        .contains("is damaged")
        .hasLineCount(1);
    assertThat(file).hasBinaryContent(bytes);
  }

  @Test
  void aHomeThatCannotBeMadeCostsANote() throws Exception {
    Files.writeString(folder.resolve(".grundy"), "in the way");
    assertThat(record(NIM.judged(), Gradings.of(Verdict.AC))).contains("a file is in the way");
  }

  /** Returns all that the recorder said. */
  private String record(Problem problem, GradeResult result) {
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream stream = new PrintStream(said, true, UTF_8);
    Map<String, String> environment = Map.of("GRUNDY_HOME", ".grundy");
    Console console =
        new Console(
            InputStream.nullInputStream(), stream, stream, environment, folder, false, false);
    try (HistoryRecorder recorder = HistoryRecorder.begin(console)) {
      recorder.record(problem, result);
    }
    return said.toString(UTF_8);
  }
}
