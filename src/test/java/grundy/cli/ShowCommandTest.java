package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.course.Lesson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowCommandTest {
  private final CatalogProblem nim = Catalog.named("nim-game");
  private final Lesson lesson = Lesson.of(nim);

  @TempDir Path folder;

  @Test
  void showsTheStatementAndWhatToDoNext() {
    Invocation run = Invocation.run(folder, "show", "Nim Game");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .startsWith("Nim Game\n========\n")
        .contains(lesson.statement().terminal(80, false), "grundy new nim-game")
        .doesNotContain("XOR", "\033");
  }

  @ParameterizedTest
  @CsvSource({"--hint, 1, --hint 2", "--hint=2, 2, --hint 3", "--hint=3, 3, --editorial"})
  void showsOneHintAndPointsToTheNext(String flag, int number, String next) {
    assertThat(Invocation.run(folder, "show", "nim-game", flag).out())
        .startsWith("Nim Game: hint " + number + " of 3\n")
        .contains(lesson.hints().get(number - 1).terminal(80, false))
        .endsWith("grundy show nim-game " + next + "\n");
  }

  @Test
  void followsTheEditorialWithTheReference() {
    assertThat(Invocation.run(folder, "show", "nim-game", "--editorial").out())
        .containsSubsequence(lesson.editorial().terminal(80, false), nim.referencePath())
        .endsWith(nim.referenceSource());
  }

  @Test
  void showsThePrimerWithoutMarkup() {
    assertThat(Invocation.run(folder, "show", "--primer").out())
        .contains("Retrograde analysis", "peroon")
        .doesNotContain("<svg", "```", "**");
  }

  @Test
  void wrapsToANarrowTerminal() {
    assertThat(Invocation.run(folder, Map.of("COLUMNS", "50"), "", "show", "nim-game").out())
        .contains(lesson.statement().terminal(50, false));
  }

  @Test
  void givesMarkdownAndFactsAsJson() throws IOException {
    JsonNode statement = Invocation.run(folder, "show", "nim-game", "--json").json();
    JsonNode editorial = Invocation.run(folder, "show", "nim-game", "--editorial", "--json").json();

    assertThat(statement.get("formatVersion").asInt()).isEqualTo(1);
    assertThat(statement.get("markdown").asText()).isEqualTo(lesson.statement().markdown());
    assertThat(statement.at("/specification/bounds/2").asText()).isEqualTo("0 ≤ size ≤ 100");
    assertThat(statement.at("/specification/sampleInput").asText())
        .isEqualTo(lesson.sample().input().text());
    assertThat(statement.has("reference")).isFalse();
    assertThat(editorial.at("/reference/source").asText()).isEqualTo(nim.referenceSource());
  }

  @ParameterizedTest
  @CsvSource({
    "show, no problem is named",
    "show nim-gam, nim-game",
    "show nim-game --hint 0, from 1 to 3",
    "show nim-game --hint 4, from 1 to 3",
    "show nim-game --hint two, from 1 to 3",
    "show nim-game --hint 1 --editorial, choose one",
    "show nim-game --primer, --primer alone"
  })
  void refusesAWrongCallInOneLine(String call, String cure) {
    Invocation run = Invocation.run(folder, call.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(cure);
  }
}
