package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.theory.Octal;
import grundy.games.theory.Sum;
import grundy.games.theory.WinSearch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainHeapsTest {
  @TempDir Path folder;

  private Invocation explain(String words) {
    return Invocation.run(folder, ("explain " + words).split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --subtract 1,3,4 7 9          | Answer: Second
          --subtract 1,3,4 5 6          | First wins: take 1 from a pile of 5, leaving 4.
          --octal 0.77 7                | First wins: take 1 from a pile of 7, leaving 3 and 3.
          --octal 4.0 2                 | First wins: split a pile of 2 into 1 and 1.
          --octal 0.77 1000000000 76    | Answer: Second
          --octal 0.07 0 1              | First has no move
          """)
  void findsTheWinningMoveInASum(String words, String expected) {
    assertThat(explain(words).out()).contains(expected);
  }

  /** The search of whole positions knows nothing of Grundy numbers. */
  @ParameterizedTest
  @ValueSource(strings = {"0.77", "0.137", "4.07", "0.156"})
  void everyMoveOfAGamePlayedOutIsLegalAndTheWinnerKeepsTheWin(String code) throws IOException {
    Sum<Integer> sum = new Sum<>(Octal.parse(code));
    WinSearch<List<Integer>> search = new WinSearch<>(sum);
    for (int first = 0; first < 12; first++) {
      List<Integer> heaps = new ArrayList<>(List.of(first, 5, 9));
      JsonNode game =
          explain("--json --line --octal " + code + " " + first + " 5 9").json().at("/games/0");
      boolean wins = game.get("answer").asText().equals("First");
      assertThat(search.wins(sum.position(heaps))).isEqualTo(wins);
      for (JsonNode turn : game.at("/line/turns")) {
        List<Integer> before = sum.position(heaps);
        List<Integer> move = new ArrayList<>();
        turn.get("move").forEach(number -> move.add(number.asInt()));
        assertThat(heaps.remove(move.remove(0))).isTrue();
        heaps.addAll(move);
        wins = !wins;
        assertThat(sum.moves(before)).contains(sum.position(heaps));
        assertThat(search.wins(sum.position(heaps))).isEqualTo(wins);
      }
      assertThat(sum.position(heaps)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --octal 0.77                  | give 1 to 100 heaps
          --octal 0.77 nim-game 3       | heap must be a whole number, but is "nim-game"
          --octal 0.77 1000000001       | breaks 0 ≤ heap ≤ 10^9
          --octal 0.77 --subtract 1 3   | name one PROBLEM or game
          --octal 0.77 --line 2001      | --line plays heaps of up to 2000
          --json                        | name one PROBLEM or game
          """)
  void refusesAWrongCall(String words, String message) {
    Invocation run = explain(words);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
