package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
  @TempDir Path folder;

  private Invocation play(String moves, String arguments) {
    return Invocation.run(
        folder, Map.of(), moves.replace(";", "\n"), ("play " + arguments).split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nim-game 1 2                       | 2 1;2 1;1 1       | You win. You never let the win go.
          nim-game 1 2                       | 2 2               | You lose. Move 1 threw the win away: take 2 from pile 2, leaving 0. The right move: take 1 from pile 2, leaving 1 (type 2 1).
          nim-game 1 1                       | 1 1               | You lose. No move of yours was at fault
          nim-game 0 0                       | ''                | You lose.
          nim-game 3 --second                | ''                | Opponent: take 3 from the pile, leaving 0.
          nim-game 2                         | 1 2               | You win.
          nim-game 3 4 5                     | 1 1;undo;hint     | You can win: take 2 from pile 1, leaving 1 (type 1 2).
          nim-game 3 4 5                     | grundy            | The XOR of the Grundy numbers is 2
          nim-game 3 4 5                     | 1 4               | Not allowed: pile 1 holds only 3.
          nim-game 3 4 5                     | undo              | Not allowed: you have made no move to take back.
          nim-game 3 4 5                     | 1 1.5             | Not allowed: "1.5" is not a whole number.
          nim-game 3 4 5                     | ''                | The game is left unfinished.
          misere-nim 2                       | 1                 | Second has taken the last stone, so First wins. You win.
          game-of-stones 9                   | 4                 | Not allowed: a move takes one of 2, 3, 5.
          poker-nim 1 2 2                    | 1 -1;1 -1         | Not allowed: you have used up your additions to pile 1.
          digits-square-board 2 3 5 7        | ''                | You lose.
          fun-game 2 1 1 2                   | 1                 | First ends with 2 and Second with 2. It is a draw.
          powers-game 1                      | 1 -1              | The sum is 15 modulo 17. You win.
          tower-breakers-final-battle 3      | 1 1 1             | Player 1 has paid Player 2 9 coins. Move 1 cost you 4
          token-on-a-graph 1 2 2 1           | 2                 | It is a draw.
          token-on-a-graph 1 2 2 1 1 3       | 2;2;2;3           | You win.
          token-on-a-graph 1 1 1 2 2 3       | 2                 | Move 1 threw the draw away
          """)
  void pipedMovesArePlayed(String arguments, String moves, String expected) {
    Invocation run = play(moves, arguments);
    assertThat(run.status()).isZero();
    assertThat(run.out().replaceAll("\\s+", " ")).contains(expected);
  }

  @Test
  void movesSavedOnWindowsPlayTheSame() {
    assertThat(play("\uFEFF1, 2\r\n HINT \r\n", "nim-game 3 4 5"))
        .isEqualTo(play("1 2;hint", "nim-game 3 4 5"));
  }

  @Test
  void aGameThatCannotBePlayedIsRefused() {
    assertThat(play("", "nim-game 101").status()).isEqualTo(2);
    assertThat(play("", "powers-game 1000000").err()).contains("play one of up to 1000");
  }
}
