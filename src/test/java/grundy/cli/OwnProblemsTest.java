package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.formats.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnProblemsTest {
  private static final String DOUBLER =
      """
      public class Doubler {
        public static void main(String[] args) {
          System.out.println(2 * Integer.parseInt(new java.util.Scanner(System.in).nextLine()));
        }
      }
      """;

  @TempDir Path home;

  @Test
  void aFolderNamedLikeABuiltInProblemIsMeantOnlyByItsPath() throws IOException {
    Path cases = new Sample(home).testCase("1", "\uFEFF21\r\n", "\uFEFF42").folder;
    Path folder = Files.move(cases, home.resolve("nim-game"));
    Files.writeString(home.resolve("Doubler.java"), DOUBLER);

    JsonNode own = grade(folder.toString(), "Doubler.java");
    assertThat(own.get("verdict").asText()).isEqualTo("AC");
    assertThat(own.get("problem").asText()).isEqualTo("own-nim-game");
    assertThat(own.get("command").asText()).isEqualTo("grundy grade ./nim-game Doubler.java");

    assertThat(Invocation.run(home, "show", "nim-game").status()).isZero();
    assertThat(Invocation.run(home, "show", "./nim-game").err()).contains("not a built-in problem");
  }

  @Test
  void aZipIsUnpackedAndRemoved() throws IOException {
    new Sample(home).testCase("1", "21\n", "43\n").zip("cases.zip");
    Files.writeString(home.resolve("Doubler.java"), DOUBLER);
    Path temporary = Files.createDirectory(home.resolve("t"));

    Invocation run =
        Invocation.run(
            home, Map.of("TMPDIR", temporary.toString()), "", "grade", "cases.zip", "Doubler.java");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("expected \"43\", but it printed \"42\"", "reports/own-cases-");
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void aPackagesDriverRunsTheSubmission() throws IOException {
    new Sample(home)
        .file("problem.yaml", "limits: {time_limit: 5}")
        .testCase("data/secret/1", "1 2\n", "3\n")
        .file("include/default/Main.java", "not for Java")
        .file("include/java/Names.java", "class Names { static int ONE = 1; }")
        .file(
            "include/java/Main.java",
            """
            public class Main {
              public static void main(String[] args) {
                System.out.println(Sum.of(Names.ONE, 2));
              }
            }
            """);
    Files.writeString(home.resolve("Names.java"), "class Names { static int ONE = 7; }");
    Files.writeString(
        home.resolve("Sum.java"),
        """
        class Sum {
          static int of(int a, int b) { return a + b; }
          public static void main(String[] args) throws Exception { System.in.read(); }
        }
        """);

    JsonNode result = grade("p", "Sum.java", "Names.java");
    assertThat(result.get("verdict").asText()).isEqualTo("AC");
    assertThat(result.get("adaptations").toString()).contains("Names.java was replaced");
    assertThat(result.get("command").asText()).isEqualTo("grundy grade ./p Sum.java Names.java");
  }

  @Test
  void aWrongProblemIsNamed() throws IOException {
    Files.writeString(home.resolve("Doubler.java"), DOUBLER);
    assertThat(grade("./absent", "Doubler.java").get("error").asText())
        .startsWith("the problem ./absent does not exist");
    assertThat(grade("Doubler.java", "nim-game").get("error").asText())
        .contains("name the problem first");
    assertThat(grade("nim-gam", "Doubler.java").get("error").asText()).contains("did you mean");
  }

  private JsonNode grade(String... words) throws IOException {
    String[] args = new String[words.length + 3];
    System.arraycopy(new String[] {"grade", "--json", "--no-report"}, 0, args, 0, 3);
    System.arraycopy(words, 0, args, 3, words.length);
    return Invocation.run(home, args).json();
  }
}
