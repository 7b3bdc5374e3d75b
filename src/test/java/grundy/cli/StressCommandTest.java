package grundy.cli;

import static grundy.engine.stress.Programs.nim;
import static grundy.engine.stress.Programs.sum;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.engine.stress.Programs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressCommandTest {
  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(folder.resolve("Nim.java"), nim("System.err.println(\"sum \" + sum);"));
    Files.createDirectory(folder.resolve("sum"));
    Files.writeString(folder.resolve("sum/1.in"), "2\n1 2\n");
    Files.writeString(folder.resolve("sum/1.ans"), "3\n");
  }

  private Invocation run(String words) {
    return Invocation.run(folder, words.split(" ", -1));
  }

  /** The command in a row of the output, without its first word. */
  private static String command(Invocation run, String label) {
    return run.out()
        .lines()
        .filter(line -> line.startsWith("  " + label + " "))
        .map(line -> line.replaceFirst(".*? grundy ", ""))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void showsTheSmallestGameAndCommandsThatTakeItFurther(@TempDir Path elsewhere)
      throws IOException {
    Path mine = Files.move(folder.resolve("Nim.java"), elsewhere.resolve("Mine.java"));

    Invocation found = run("stress misere-nim " + mine + " --size small --seed 3");

    assertThat(found.status()).isEqualTo(1);
    assertThat(found.out())
        .startsWith(
            """
            WA, shrunk from 100 games to 1
              input      1
                         1
                         1
              expected   Second        yours   First
              One pile of one stone. The only move takes the last stone, and so loses.
            """);
    assertThat(command(found, "repeat"))
        .startsWith("stress misere-nim " + mine + " --size small --seed 3 --runs ");

    assertThat(run(command(found, "debug")).out())
        .contains("On this input", "  stderr     sum 1\n", "takes the last stone");
  }

  @Test
  void theJsonKeepsTheContractAndTheInputLiesBesideTheReport() throws IOException {
    Invocation run = run("stress misere-nim Nim.java --json");

    JsonNode result = run.json();
    assertThat(run.status()).isEqualTo(1);
    assertThat(result.get("formatVersion").asInt()).isEqualTo(1);
    assertThat(result.get("problem").asText()).isEqualTo("misere-nim");
    assertThat(result.get("verdict").asText()).isEqualTo("WA");
    assertThat(result.get("sandbox").asText()).isIn("bubblewrap", "none");
    assertThat(result.get("message").asText()).contains("expected \"Second\"");
    assertThat(result.get("command").asText()).contains("--seed " + result.get("seed").asLong());
    assertThat(result.get("games").asLong()).isGreaterThan(result.get("runs").asLong());
    assertThat(result.get("seconds").isNumber()).isTrue();
    assertThat(result.has("cases")).isFalse();
    assertThat(result.at("/counterexample/input").asText()).isEqualTo("1\n1\n1\n");
    assertThat(result.at("/counterexample/expected").asText()).isEqualTo("Second\n");
    assertThat(result.at("/counterexample/actual").asText()).isEqualTo("First\n");
    assertThat(result.at("/counterexample/explanation").asText()).contains("last stone");
    String report = result.get("report").asText();
    assertThat(folder.resolve(report)).content().contains("Shrunk to", "<svg");
    assertThat(result.get("savedInput").asText()).isEqualTo(report.replace(".html", ".failing.in"));
    assertThat(folder.resolve(result.get("savedInput").asText())).hasContent("1\n1\n1\n");
  }

  @Slow
  @Test
  void aProblemOfTheUsersOwnGetsItsShortestFailingInputAndTheSameLoop() throws IOException {
    Files.writeString(folder.resolve("Gen.java"), Programs.GENERATOR);
    Files.writeString(folder.resolve("Brute.java"), sum("long", ""));
    Files.writeString(folder.resolve("Sum.java"), sum("int", ""));

    Invocation found =
        run("stress ./sum Sum.java --generator Gen.java --reference Brute.java --seed 0 --runs 20");

    assertThat(found.status()).isEqualTo(1);
    assertThat(found.out())
        .contains("the seed 6,", "  input      3\n", "2700000000", "among the first 20");
    Files.writeString(folder.resolve("Sum.java"), sum("long", ""));
    Invocation mended = run(command(found, "debug"));
    assertThat(mended.status()).as(mended.err()).isZero();
    assertThat(mended.out()).contains("yours      2700000000");
  }

  @Test
  void aCaseOfTheUsersOwnProblemIsRecognisedHoweverItWasSaved() throws IOException {
    Files.writeString(folder.resolve("Sum.java"), sum("int", "sum++;"));
    Files.writeString(folder.resolve("typed.in"), "\uFEFF2\r\n1 2");

    assertThat(run("grade ./sum Sum.java --input typed.in").out())
        .contains("  expected   3\n  yours      4\n");
  }

  @Test
  void debugLinesAreShownWhenTheAnswersGoToOutputPath() throws IOException {
    Files.writeString(
        folder.resolve("Nim.java"),
        """
        import java.io.*;
        public class Solution {
          public static void main(String[] args) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            System.out.println("read [" + in.readLine() + "|" + in.readLine() + "|" + in.readLine() + "]");
            try (Writer out = new FileWriter(System.getenv("OUTPUT_PATH"))) {
              out.write("First\\n");
            }
          }
        }
        """);
    Files.writeString(folder.resolve("typed.in"), "\uFEFF 1\r\n\r\n2\t3\r  4");

    Invocation run = run("grade nim-game Nim.java --input typed.in --report r.html");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("  yours      First\n  stdout     read [1|2|3 4]\n");
    assertThat(folder.resolve("r.html")).content().contains("not judged", "read [1|2|3 4]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "stress nim-game Nim.java --runs 0 | --runs",
        "stress nim-game Nim.java --seconds soon | --seconds",
        "stress nim-game Nim.java --size huge | --size",
        "stress nim-game Nim.java --size tiny --generator Nim.java | --size",
        "stress nim-game Nim.java --reference Missing.java | Missing.java",
        "stress nim-game - --reference - | standard input",
        "stress ./sum Nim.java --generator Nim.java --save | --reference",
        "grade ./sum Nim.java --reference Nim.java | --input",
        "stress nim-game Nim.java --save | --save",
        "grade nim-game Nim.java --tolerance 1e-6 | --tolerance",
        "grade ./sum Nim.java --tolerance 1,5 | --tolerance",
        "grade ./sum Nim.java --checker missing.py | missing.py",
        "grade nim-game Nim.java --junit Nim.java | would overwrite",
        "grade nim-game | FILE",
        "grade ./sum | no solution",
        "grade nim-game Nim.java --input missing.in | missing.in",
      })
  void aWrongCallGetsOneLineAndStatusTwo(String words, String named) {
    Invocation run = run(words);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines()).singleElement().asString().startsWith("grundy: ").contains(named);
  }
}
