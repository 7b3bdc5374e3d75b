package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainCommandTest {
  @TempDir Path folder;

  private Invocation explain(String words) {
    return explain("", words);
  }

  private Invocation explain(String input, String words) {
    return Invocation.run(folder, Map.of(), input, ("explain " + words).split(" "));
  }

  @Test
  void showsTheMoveEachMexAndTheXorInBinary() {
    Invocation run = explain("nim-game 3 4 5");

    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .startsWith(
            """
            Nim Game
            Answer: First

            Three piles of stones: 3, 4 and 5.
            First wins: take 2 from a pile of 3, leaving 1.
            """)
        .contains(
            """
              Part        Count  Moves leave  Mex  Binary
              pile of 3       1  {0, 1, 2}      3     011
              pile of 4       1  {0..3}         4     100
              pile of 5       1  {0..4}         5     101
              XOR of all      3                 2     010
            """,
            "3 XOR 2 = 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game-of-stones 7                      | Second | 7 mod 7 = 0
          tower-breakers 2 6                    | 2      | Player 2 mirrors from the start
          tower-breakers 3 1                    | 2      | Height 1 is the exception
          a-chessboard-game 5 3                 | First  | from (5, 3) to (6, 1)
          nim-game 0 0                          | Second | First has no move
          misere-nim 1                          | Second | The only move takes the last stone
          misere-nim 1 1 5                      | First  | take 4 from a pile of 5, leaving 1
          misere-nim 1000000000 999999999       | First  | 000000000000000000001111111111
          nimble-game 0 2 3 0 6                 | First  | move a coin from square 2 to 0
          poker-nim 1 536870912                 | First  | One pile of 536870912 chips
          poker-nim 5 1 2 3                     | Second | add 1 to a pile of 1
          tower-breakers-revisited 12 7         | 1      | tower of 12 = 2^2·3
          tower-breakers-again 12 9             | 2      | Every move loses
          chessboard-game-again 5 4 5 8 8 2     | First  | from (5, 4) to (6, 2)
          digits-square-board 2 3 5 7           | Second | primes alone
          fun-game 1 3 4 5 3 1                  | First  | the largest A + B
          fun-game 1 1 1 1                      | Tie    | It is a tie, 1 to 1
          powers-game 8                         | Second | every power has a partner
          deforestation 1 2 3 1 3 4 4 5 3 6     | Alice  | cut the edge from 4 to 5
          tower-breakers-final-battle 7         | 8      | split 7 into 5 and 2
          tower-breakers-final-battle 1000000000000000000 | 121 | H(c−1) + H(c−4) + H(c−9)
          """)
  void eachProblemHasItsOwnWordsAndFitsThePage(String game, String answer, String words) {
    String out = explain(game + " --line").out();

    assertThat(out).contains("\nAnswer: " + answer + "\n", "Played out");
    assertThat(out.replace('\n', ' ')).contains(words);
    assertThat(out.lines()).allMatch(line -> line.length() <= 80);
  }

  @Test
  void aGamePlayedOutShowsWhatEachMoveLeaves() {
    assertThat(explain("nim-game 1 2 --line").out())
        .endsWith(
            """
            Played out, in 3 moves

              #  Player  Move                                Leaves   Worth
              1  First   take 1 from a pile of 2, leaving 1  1 1          0
              2  Second  take a whole pile of 1              1            1
              3  First   take a whole pile of 1              no move      0

            Second has no move left, so First wins.
            """);
  }

  @Test
  void aLongGameKeepsItsEnds() {
    String out = explain("powers-game 2000 --line").out();

    assertThat(out).contains("in 2,000 moves", "1,960 more moves", "give 2^2000");
    assertThat(out.lines()).hasSizeLessThan(80);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1\n3\n3 4 5\n", "\uFEFF1\r\n3\r\n3 4 5", "\n 1\r3\r\r3\t4   5 \n\n", "1 3 3 4 5"})
  void takesAFileOrStandardInputInAnyLayout(String input) throws IOException {
    Files.writeString(folder.resolve("my.in"), input);
    Invocation typed = explain("nim-game 3 4 5");

    assertThat(explain("nim-game my.in")).isEqualTo(typed);
    assertThat(explain(input, "nim-game")).isEqualTo(typed);
    assertThat(explain(input, "nim-game -")).isEqualTo(typed);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3 4 5", "3,4,5", "[3, 4, 5]", "(3,4,5)", " 3\t4\r\n5\r", "\uFEFF3 4 5"})
  void takesNumbersAsPeopleAndProgramsListThem(String numbers) {
    assertThat(Invocation.run(folder, "explain", "nim-game", numbers))
        .isEqualTo(explain("nim-game 3 4 5"));
  }

  @Test
  void explainsFiveGamesUnlessToldWhich() {
    String input = "7 1 2 3 4 5 6 7";

    assertThat(explain(input, "game-of-stones").out())
        .contains("game 5 of 7", "2 more games")
        .doesNotContain("game 6 of 7");
    assertThat(explain(input, "game-of-stones --all").out())
        .contains("game 1 of 7", "game 7 of 7")
        .doesNotContain("more games");
    assertThat(explain(input, "game-of-stones --game 7").out())
        .startsWith("Game of Stones, game 7 of 7\nAnswer: Second\n");
  }

  @Test
  void jsonHoldsTheTheoryThePictureAndTheLine() throws IOException {
    JsonNode document = explain("2 2 1 2 2 4 4", "nim-game --json --line").json();

    assertThat(document.get("gameCount").asInt()).isEqualTo(2);
    assertThat(document.findValuesAsText("answer")).containsExactly("First", "Second");
    assertThat(document.at("/games/0/picture"))
        .hasToString("{\"kind\":\"PILES\",\"position\":[1,2],\"move\":[2,1]}");
    assertThat(document.at("/games/1/picture/move")).hasToString("[]");
    assertThat(document.at("/games/0/theory/1/table/3/0").asText()).isEqualTo("XOR of all");
    assertThat(document.at("/games/0/line").findValuesAsText("worth"))
        .containsExactly("0", "1", "0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''        | nim-game 3 101                | size is 101, which breaks 0 ≤ size ≤ 100
          ''        | nim-game -3                   | size is -3
          ''        | nim-game 3 x                  | size must be a whole number, but is "x"
          ''        | misere-nim 1,000              | but is "1,000"
          ''        | nim-game 1.5 --json           | but is "1.5"
          ''        | chessboard-game-again 1 2 3   | give the x and y of each coin
          ''        | digits-square-board 1 2 3     | give the digits of a square
          ''        | tower-breakers 1              | give n and m
          ''        | deforestation 1 2 2 1         | closes a cycle
          ''        | nim-game missing.in           | cannot read the input missing.in
          ''        | nim-game                      | line 1: expected T
          2 1 5     | nim-game                      | found the end of the input
          1 1 5     | nim-game --game 2             | there is no game 2
          1 1 5     | nim-game --game 1 --all       | contradict
          """)
  void refusesWhatIsNoGame(String input, String words, String message) {
    Invocation run = explain(input, words);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).doesNotContain("Answer", "answer");
  }
}
