package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.CatalogProblem;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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
          --octal 0.7 --rules a  | name either a problem or a subtraction game
          --octal 0.78           | "0.78" is not the code of an octal game
          --octal 1.7            | give 0 or 4, a point
          --octal 0.00           | allow some move
          --octal 0.77 --misere  | --misere needs --subtract
          --rules Absent.java    | Absent.java does not exist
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

  @Test
  void provesThePeriodOfKayles() throws IOException {
    JsonNode document = explore("--octal .770 --up-to 6 --json").json();

    assertThat(document.get("octal").asText()).isEqualTo("0.77");
    assertThat(document.at("/charts/0/rows/0/cells"))
        .extracting(JsonNode::asInt)
        .containsExactly(0, 1, 2, 3, 1, 4, 3);
    assertThat(prose("--octal 0.77"))
        .contains(
            "Grundy: period 12 from n = 71. Proven:",
            "up to n = 167",
            "Outcome: no change from n = 1.");
  }

  @Test
  void misereGivesOutcomesAlone() {
    assertThat(explore("--subtract 1,2 --misere --up-to 7").out())
        .contains("Outcome  W L W W L W W L\n", "Outcome: period 3 from n = 0. Proven:")
        .doesNotContain("Grundy");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s",
        "static %s",
        "package a.b; import java.util.*; public class Mine { private %s public static void main(String[] a) {} }"
      })
  void tabulatesTheUsersOwnRules(String form) throws IOException {
    String kayles =
        """
        List<int[]> moves(int n) {
          System.out.println(n);
          List<int[]> moves = new ArrayList<>();
          for (int take = 1; take <= 2; take++)
            for (int left = 0; left <= n - take; left++) moves.add(new int[] {left, n - take - left});
          return moves;
        }
        """;
    Files.writeString(folder.resolve("Mine.java"), form.replace("%s", kayles));

    JsonNode chart = explore("--rules Mine.java --up-to 300 --json").json().at("/charts/0");

    assertThat(chart.get("rows"))
        .isEqualTo(explore("--octal 0.77 --up-to 300 --json").json().at("/charts/0/rows"));
    assertThat(chart.at("/periods/0").toString())
        .contains("\"from\":71,\"length\":12,\"proven\":false");
  }

  @Slow
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return n < 3 ? List.of() : List.of(new int[] {1, n}); }   | moves(3) has the move [1, 3], which does not shrink
          return n < 1 ? List.of() : List.of(new int[] {n - 2}); }  | moves(1) has the move [-1], which leaves a negative
          int x = 1 / (n - 4); return List.of(); }                  | in moves(4), Mine.java:1 threw java.lang.Arithmetic
          System.exit(0); return null; }                            | in moves(0), it ended the program
          return null; }                                            | moves(0) returns no List<int[]>
          return List.of();                                         | do not compile: Mine.java:1
          """)
  void namesWhatIsWrongWithTheUsersRules(String body, String message) throws IOException {
    Files.writeString(
        folder.resolve("Mine.java"),
        "class Mine { static List<int[]> moves(int n) { " + body + " }");

    refusesAWrongCall("--rules Mine.java", message);
  }
}
