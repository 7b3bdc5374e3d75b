package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewCommandTest {
  @TempDir Path folder;

  @Test
  void theStarterLacksOnlyTheIdea() throws IOException {
    assertThat(Invocation.run(folder, "new", "nim-game").out())
        .contains("method nimGame")
        .endsWith("  grundy grade nim-game NimGame.java\n");
    Path file = folder.resolve("NimGame.java");
    String idea = "if (Arrays.stream(pile).reduce(0, (a, b) -> a ^ b) == 0) return \"Second\";";
    Files.writeString(file, Files.readString(file).replace("// Your idea goes here.", idea));

    Invocation grade =
        Invocation.run(folder, "grade", "nim-game", "NimGame.java", "--no-report", "--json");

    assertThat(grade.json().get("verdict").asText()).isEqualTo("AC");
  }

  @ParameterizedTest
  @CsvSource({
    "Mine.java, Mine.java, public class Mine {",
    "Mine, Mine.java, public class Mine {",
    "day/two/Mine.java, day/two/Mine.java, public class Mine {",
    "day/, day/NimGame.java, public class NimGame {",
    "nim-game.java, nim-game.java, class NimGame {"
  })
  void namesTheClassAfterTheFileWhereJavaAllows(String typed, String file, String declaration)
      throws IOException {
    assertThat(Invocation.run(folder, "new", "nim-game", typed).status()).isZero();
    assertThat(Files.readAllLines(folder.resolve(file))).contains(declaration);
  }

  @Test
  void saysWhyTheClassHasAnotherNameAndQuotesTheFile() {
    assertThat(Invocation.run(folder, "new", "nim-game", "my try.java").out())
        .contains("Its class is NimGame", "grundy grade nim-game 'my try.java'");
  }

  @Test
  void reportsAsJson() throws IOException {
    JsonNode created = Invocation.run(folder, "new", "nim-game", "./-a.java", "--json").json();

    assertThat(created.get("file").asText()).isEqualTo("-a.java");
    assertThat(created.get("className").asText()).isEqualTo("NimGame");
    assertThat(created.get("next").asText()).isEqualTo("grundy grade nim-game ./-a.java");
  }

  @ParameterizedTest
  @CsvSource({
    "Work.java, already exists",
    "Work, already exists",
    "Work.java/Inner.java, cannot write",
    "Mine.py, end it in .java",
    "String.java, its own use",
    "BufferedReader.java, its own use",
    "StringTokenizer, its own use",
    ".java, its own use",
    "module-info.java, its own use"
  })
  void refusesInOneLineAndTouchesNothing(String typed, String cause) throws IOException {
    Path work = Files.writeString(folder.resolve("Work.java"), "my work");

    Invocation run = Invocation.run(folder, "new", "nim-game", typed);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(cause);
    assertThat(work).hasContent("my work");
    assertThat(folder.toFile().list()).containsExactly("Work.java");
  }
}
