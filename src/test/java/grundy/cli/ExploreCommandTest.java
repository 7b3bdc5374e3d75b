package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.CatalogProblem;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExploreCommandTest {
  @TempDir Path folder;

  private Invocation explore(String words) {
    return Invocation.run(folder, ("explore " + words).strip().split(" "));
  }

  private String prose(String words) {
    return explore(words).out().replace('\n', ' ');
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void everyProblemHasATableThatFitsThePage(CatalogProblem problem) {
    Invocation usual = explore(problem.id());
    Invocation least = explore(problem.id() + " --up-to " + problem.model().reach().least());

    assertThat(usual.out())
        .startsWith(problem.title() + "\n")
        .containsPattern("Proven|Only observed|No period");
    assertThat(usual.out().lines()).allMatch(line -> line.length() <= 80);
    assertThat(least.status()).isZero();
    assertThat(least.out().length()).isLessThan(usual.out().length());
  }

  @Test
  void theStonesProvablyRepeatEverySeven() {
    assertThat(explore("game-of-stones --up-to 8").out())
        .contains(
            """
                    n  0 1 2 3 4 5 6 7 8
               Grundy  0 0 1 1 2 2 3 0 0
              Outcome  L L W W W W W L L
            """,
            "Grundy and Outcome: period 7 from n = 0. Proven:");
  }

  @Test
  void thePowersAreSeenToRepeatEveryEightAndTheirRemaindersProvenTo() {
    assertThat(prose("powers-game"))
        .contains(
            "Outcome: period 8 from n = 1. Only observed: seen up to n = 32.",
            "2^i mod 17   2  4  8 16 15 13  9  1  2",
            "2^i mod 17: period 8 from i = 1. Proven:");
  }

  @Test
  void aGridShowsItsPeriodInBothDirections() {
    assertThat(prose("a-chessboard-game"))
        .contains("Rows: period 4 from y = 1.", "Columns: period 4 from x = 1.");
    assertThat(prose("nim-game")).contains("No period was found");
  }

  @Test
  void saysHowFarItLookedWhenNoPeriodIsProven() {
    assertThat(prose("--up-to 5 --subtract 301,698,999"))
        .contains("no period of its Grundy numbers is proven by n = 262,144")
        .doesNotContain("Grundy:", "Grundy and Outcome:");
  }

  @Test
  void theFinalBattleShowsTheHeightsOfItsRecurrence() {
    assertThat(prose("tower-breakers-final-battle"))
        .contains("Height   1  1  1  1  2  3  4  5  7 11 16 22 30 43 ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,3,4   | 0 | 7
          4,3,1,3 | 0 | 7
          2,4,7   | 8 | 3
          1000    | 0 | 2000
          1,100   | 0 | 101
          """)
  void provesThePeriodOfASubtractionGameBeyondItsTable(String amounts, int from, int length)
      throws IOException {
    JsonNode chart = explore("--json --up-to 5 --subtract " + amounts).json().at("/charts/0");

    assertThat(chart.at("/rows/0/cells")).hasSize(6);
    assertThat(chart.at("/periods/0/of").asText()).isEqualTo("Grundy");
    assertThat(chart.at("/periods/0/from").asInt()).isEqualTo(from);
    assertThat(chart.at("/periods/0/length").asInt()).isEqualTo(length);
    assertThat(chart.at("/periods/0/proven").asBoolean()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                     | name either a problem or a subtraction game
          nim-game --subtract 1  | name either a problem or a subtraction game
          --subtract 0           | a move cannot take "0"
          --subtract 1,,2        | a move cannot take ""
          --subtract 1,x         | a move cannot take "x"
          --subtract 1001        | from 1 to 1000
          nim-game --up-to 65    | from 1 to 64
          nim-gam                | nim-game
          """)
  void refusesAWrongCall(String words, String message) {
    Invocation run = explore(words);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
  }
}
