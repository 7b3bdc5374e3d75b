package grundy.cli;

import static grundy.testing.Launch.NIM_REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.Catalog;
import grundy.io.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradeCommandTest {
  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.copy(Path.of(NIM_REFERENCE), folder.resolve("Nim.java"));
    Files.writeString(folder.resolve("one.in"), "1\r\n3\r\n1  2 3");
  }

  @Test
  void theJsonKeepsTheContract() throws IOException {
    Invocation run = Invocation.run(folder, "grade", "MISERE-NIM-1", NIM_REFERENCE, "--json");

    JsonNode result = run.json();
    assertThat(run.status()).isEqualTo(1);
    assertThat(result.get("formatVersion").asInt()).isEqualTo(1);
    assertThat(result.get("problem").asText()).isEqualTo("misere-nim");
    assertThat(result.get("verdict").asText()).isEqualTo("WA");
    assertThat(result.get("seed").asInt()).isEqualTo(1);
    assertThat(result.get("sandbox").asText()).isIn("bubblewrap", "none");
    assertThat(result.at("/cases/0").fieldNames())
        .toIterable()
        .contains("name", "verdict", "cpuMillis", "wallMillis", "memoryKib");
    JsonNode game = result.get("counterexample");
    assertThat(game.get("input").asText()).isEqualTo("1\n1\n1\n");
    assertThat(game.get("expected").asText()).isEqualTo("Second\n");
    assertThat(game.get("actual").asText()).isEqualTo("First\n");
    assertThat(game.get("explanation").asText()).contains("last stone");
    Catalog.find("misere-nim").games().orElseThrow().validate(Bytes.of(game.get("input").asText()));
    assertThat(folder.resolve(result.get("report").asText()))
        .content()
        .contains("grundy grade misere-nim NimGame.java")
        .doesNotContain(folder.toString(), Path.of("").toAbsolutePath().toString());
  }

  @Test
  void aFileWithALeadingDashIsRunOnOneTypedInput() throws IOException {
    Files.move(folder.resolve("Nim.java"), folder.resolve("-nim"));

    Invocation run =
        Invocation.run(folder, "grade", "nim-game", "-nim", "--input", "one.in", "--no-report");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("Accepted", "Second");
    assertThat(folder.resolve("reports")).doesNotExist();
  }

  @Test
  void whatAProgramPrintsDoesNothingToTheTerminal() {
    String source =
        """
        class Rude {
          public static void main(String[] args) {
            String rude = "\\033]0;title\\007\\033[2J\\u202e\\u009b";
            System.out.println(rude);
            throw new Error(rude);
          }
        }
        """;

    Invocation run =
        Invocation.run(folder, Map.of(), source, "grade", "nim-game", "-", "--input", "one.in");

    assertThat(run.out()).contains("<U+001B>[2J<U+202E>");
    assertThat(run.out() + run.err()).doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n\\t]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nim-game Missing.java | Missing.java",
        "nim-game empty | empty",
        "nim-game binary | binary",
        "nim-game large | 1 MiB",
        "nim-gaem Nim.java | nim-game",
        "nim-game | FILE",
        "nim-game Nim.java --seed soon | --seed",
        "nim-game Nim.java --time-limit -1 | --time-limit",
        "nim-game Nim.java --time-limit NaN | --time-limit",
        "nim-game Nim.java --memory-limit 0 | --memory-limit",
        "nim-game Nim.java --jobs 0 | --jobs",
        "nim-game Nim.java --sandbox maybe | --sandbox",
        "nim-game Nim.java --frehs | --fresh",
        "nim-game Nim.java --report empty/report.html | report",
        "nim-game Nim.java --report Nim.java | overwrite",
        "nim-game Nim.java --input Nim.java | line 1",
        "nim-game - --watch | standard input",
      })
  void aWrongCallGetsOneLineAndStatusTwo(String words, String named) throws IOException {
    Files.createFile(folder.resolve("empty"));
    Files.write(folder.resolve("binary"), new byte[] {0x7f, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0, 3, 0});
    Files.writeString(folder.resolve("large"), "// padding\n".repeat(100_000));

    Invocation run = Invocation.run(folder, ("grade " + words).split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines()).singleElement().asString().startsWith("grundy: ").contains(named);
  }

  @Test
  void anErrorIsJsonTooWhenThatWasAskedFor() throws IOException {
    Invocation run = Invocation.run(folder, "grade", "no-such-game", "Nim.java", "--json");

    assertThat(run.json().get("status").asInt()).isEqualTo(run.status()).isEqualTo(2);
    assertThat(run.json().get("error").asText()).contains("no-such-game");
  }

  @Test
  void doctorSaysWhatIsMissingAndHowToGetIt() throws IOException {
    Invocation run = Invocation.run(folder, Map.of("PATH", folder.toString()), "", "doctor");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("NO   the code has no network", "unconfined");
  }

  @Test
  void helpListsEveryCommand() {
    Invocation run = Invocation.run(folder, "--help");

    assertThat(run.status()).isZero();
    for (String command :
        "problems show new grade gen stress explain explore batch history serve verify doctor"
            .split(" ", -1)) {
      assertThat(run.out()).containsPattern("\\n  " + command + " ");
      assertThat(Invocation.run(folder, command, "--help").out()).contains("grundy " + command);
    }
  }
}
