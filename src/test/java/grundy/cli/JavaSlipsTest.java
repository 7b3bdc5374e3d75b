package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Grades the programs under src/test/submissions/slips, which are filed by the cause that they must
 * get. Each opens with its one input, the answer, and words that the message must have.
 */
class JavaSlipsTest {
  private static final String WRAPS =
      """
      class Wraps {
        static String misereNim(int[] s) {
          int x = 0, total = 0;
          for (int v : s) { x ^= v; total += v; }
          return (total == s.length ? x == 0 : x != 0) ? "First" : "Second";
        }
      }
      """;

  @TempDir static Path folder;

  static List<Path> programs() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/submissions/slips"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @Slow
  @ParameterizedTest
  @MethodSource("programs")
  void getsTheCauseThatItIsFiledUnder(Path program) throws IOException {
    List<String> head =
        Files.readAllLines(program).stream().limit(3).map(line -> line.split(": ", 2)[1]).toList();
    Path problem = Files.createTempDirectory(folder, "problem");
    Files.writeString(problem.resolve("1.in"), head.get(0) + "\n");
    Files.writeString(problem.resolve("1.out"), head.get(1) + "\n");

    JsonNode result =
        Invocation.run(
                folder,
                "grade",
                problem.toString(),
                program.toAbsolutePath().toString(),
                "--json",
                "--time-limit",
                "2")
            .json();

    assertThat(result.get("verdict").asText()).isIn("WA", "RE", "TLE");
    assertThat(result.get("message").asText()).contains(head.get(2));
    assertThat(result.at("/cause/kind").asText("innocent"))
        .isEqualTo(program.getParent().getFileName().toString());
  }

  @Test
  void anOverflowIsNamedOnAFewPilesOfTheProblemThatTheMethodNames(@TempDir Path own)
      throws IOException {
    Files.writeString(own.resolve("Wraps.java"), WRAPS);

    String shown = Invocation.run(own, "grade", "Wraps.java").out();
    JsonNode result = Invocation.run(own, "grade", "Wraps.java", "--json").json();

    assertThat(shown)
        .contains(
            "Wraps.java:4: `total += v` passed 2,147,483,647",
            "grundy grade misere-nim Wraps.java --input")
        .doesNotContain("theory", "memory", "adapted", "wins");
    assertThat(shown.lines()).hasSizeLessThan(20);
    assertThat(result.at("/cause/line").asInt()).isEqualTo(4);
    assertThat(result.at("/counterexample/input").asText().split("\\s+"))
        .hasSizeLessThanOrEqualTo(8);
    assertThat(result.at("/counterexample/playable").isMissingNode()).isTrue();
    assertThat(own.resolve(result.get("report").asText()))
        .content()
        .containsSubsequence("The line that is wrong", "#source-1-line-4", "The failing game");
  }

  @Test
  void aFileThatCouldBeForTwoProblemsGetsBothNames(@TempDir Path own) throws IOException {
    Files.writeString(own.resolve("PokerNim.java"), WRAPS);

    Invocation refused = Invocation.run(own, "grade", "PokerNim.java");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("misere-nim or poker-nim");
  }

  @Test
  void aHeapThatAnEndlessLoopFillsHasItsLine(@TempDir Path own) throws IOException {
    Files.writeString(own.resolve("1.in"), "1\n");
    Files.writeString(own.resolve("1.out"), "1\n");
    Files.writeString(
        own.resolve("Main.java"),
        """
        class Main {
          public static void main(String[] args) {
            java.util.List<int[]> all = new java.util.ArrayList<>();
            while (true) all.add(new int[500]);
          }
        }
        """);

    JsonNode result = Invocation.run(own, "grade", "--json").json();

    assertThat(result.get("verdict").asText()).isEqualTo("MLE");
    assertThat(result.at("/errors/0/line").asInt()).isEqualTo(4);
  }
}
