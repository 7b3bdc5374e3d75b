package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.formats.Sample;
import grundy.testing.Launch;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each command that Grundy prints, in a shell, from the folder in which it was printed. */
@Slow
class PrintedCommandsIT {
  private static final Pattern ROW =
      Pattern.compile(
          "(?m)^(?: +(?:debug|theory|repeat)|[A-Z][\\w ]+[:?]|) +((?:printf .*\\| )?grundy .*)$");
  private static final String WRONG_NIM =
      "String nimGame(int[] piles) { return piles[0] > 0 ? \"First\" : \"Second\"; }";

  @TempDir Path folder;

  @BeforeEach
  void writeTheUsersFiles() throws IOException {
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("bin")).resolve("grundy"), Launch.LAUNCHER);
    Files.writeString(folder.resolve("it's mine.java"), WRONG_NIM);
    Files.writeString(
        folder.resolve("Echo.java"),
        "class Echo { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }");
    new Sample(folder).testCase("1", "1\n", "2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"grundy grade nim-game it*.java", "cd p && grundy grade . ../Echo.java"})
  void theCommandOfAResultGivesThatResultAgain(String command) throws Exception {
    String place = command.replaceFirst("grundy.*", "");
    JsonNode first = shell(command + " --json").json();

    JsonNode again = shell(place + first.get("command").asText() + " --json").json();

    assertThat(first.get("verdict").asText()).isEqualTo("WA");
    assertThat(again.get("message")).isEqualTo(first.get("message"));
    assertThat(again.get("command")).isEqualTo(first.get("command"));
  }

  @Slow
  @ParameterizedTest
  @ValueSource(
      strings = {
        "grundy grade nim-game it*.java",
        "grundy grade Nim-Game \"$PWD\"/it*.java --no-report --seed 7 --time-limit 2",
        "grundy grade p Echo.java --report r.html --encoding GBK",
        "grundy stress nim-game it*.java",
        "grundy grade nim-game it*.java >/dev/null; grundy history 1",
        "grundy problems",
        "grundy show misere-nim",
        "grundy show misere-nim --hint 3",
        "grundy new nim-game 'my work/'"
      })
  void everyCommandInTheTextRuns(String command) throws Exception {
    List<String> printed =
        ROW.matcher(shell(command).out()).results().map(row -> row.group(1)).toList();

    assertThat(printed).isNotEmpty();
    for (String next : printed) {
      Invocation run = shell(next);
      assertThat(run.status()).as("%s: %s", next, run.err()).isBetween(0, 1);
      assertThat(run.out()).as(next).isNotBlank().doesNotStartWith("CE");
    }
  }

  private Invocation shell(String command) throws Exception {
    return Launch.of(folder, "sh", "-c", command)
        .with("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"))
        .run();
  }
}
