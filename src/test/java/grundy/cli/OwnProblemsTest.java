package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.cli.console.Console;
import grundy.cli.console.ProgressLine;
import grundy.engine.judge.Event;
import grundy.formats.Sample;
import grundy.testing.Slow;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  private static final String ECHO =
      "class Echo { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }";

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

  @Slow
  @Test
  void whatGrundyWritesIntoAProblemsFolderIsNoCase() throws IOException {
    Path folder =
        new Sample(home).testCase("test/1", "21\n", "43\n").file("Doubler.java", DOUBLER).folder;
    Invocation.run(folder, "grade", ".", "Doubler.java");
    Invocation.run(folder, "grade", ".", "Doubler.java", "--report", "test/r.html");
    Files.writeString(folder.resolve("test/r.failing.ans"), "43\n");

    JsonNode again = Invocation.run(folder, "grade", ".", "Doubler.java", "--json").json();

    assertThat(folder.resolve("test/r.failing.in")).exists();
    assertThat(again.get("verdict").asText()).isEqualTo("WA");
    assertThat(again.get("cases").findValuesAsText("name")).containsExactly("1");
  }

  @Test
  void aPackageWithoutSecretCasesSaysSoFirstAndFailsVerify() throws IOException {
    new Sample(home)
        .file("problem.yaml", "limits: {time_limit: 5}")
        .testCase("data/sample/1", "21\n", "42\n");
    Files.writeString(home.resolve("Doubler.java"), DOUBLER);

    Invocation verified = Invocation.run(home, "verify", "p");

    assertThat(Invocation.run(home, "grade", "p", "Doubler.java").out())
        .startsWith("AC  Only samples ran");
    assertThat(verified.status()).isEqualTo(1);
    assertThat(verified.out()).contains("data/secret holds no cases");
  }

  @Test
  void whereSpacingCountsTheVeryBytesOfAnAnswerPass() throws IOException {
    new Sample(home)
        .file("problem.yaml", "limits: {time_limit: 5}\nvalidator_flags: space_change_sensitive")
        .testCase("data/secret/1", "a b", "a b");
    Files.writeString(home.resolve("Echo.java"), ECHO);

    assertThat(grade("p", "Echo.java").get("verdict").asText()).isEqualTo("AC");
  }

  @Test
  void anEncodingTooShortToTellIsNamedAndTheFlagCuresIt() throws IOException {
    Path folder = new Sample(home).file("1.in", "日\n").folder;
    Files.writeString(folder.resolve("1.ans"), "日\n", Charset.forName("Shift_JIS"));
    Files.writeString(home.resolve("Echo.java"), ECHO);

    assertThat(grade("p", "Echo.java").get("message").asText()).contains("1.ans", "--encoding");
    JsonNode stated = grade("p", "Echo.java", "--encoding", "Shift_JIS");
    assertThat(stated.get("verdict").asText()).isEqualTo("AC");
    assertThat(stated.get("command").asText()).endsWith("--encoding Shift_JIS");
  }

  @Test
  void aQuickGradingPrintsNoProgressIntoAPipe() throws Exception {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream pipe = new PrintStream(log, true, UTF_8);
    Console console =
        new Console(InputStream.nullInputStream(), pipe, pipe, Map.of(), home, false, false);

    new GradeProgress(new ProgressLine(console)).accept(new Event.Running(List.of("1", "2")));

    assertThat(log.toString(UTF_8)).isEmpty();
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
