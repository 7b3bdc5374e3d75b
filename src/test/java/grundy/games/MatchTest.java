package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.kit.input.TypedNumbers;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Match;
import grundy.io.UnusableInputException;
import grundy.problem.Game;
import grundy.problem.Games;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The driver. The opponent is held to the rule models in each problem's test of moves. */
class MatchTest {
  private static final long[] ODD_NUMBERS = {
    0, 1, 1, 2, 2, 3, 4, 5, -1, -2, 16, (1L << 32) + 1, Long.MAX_VALUE, Long.MIN_VALUE
  };

  private static Match match(String id, String numbers, boolean second) {
    CatalogProblem problem = Catalog.named(id);
    return problem.play().match(problem.typedGame(TypedNumbers.split(numbers)), second);
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theHintsWinEveryGameThatIsDealt(CatalogProblem problem) {
    for (int seed = 0; seed < 10; seed++) {
      boolean second = seed % 2 == 1;
      Game game = problem.play().winnable(second, seed);
      Games games = problem.games();
      games.validate(games.write(List.of(game)));
      Match match = problem.play().match(game, second);
      for (match.answer(); !match.isOver(); match.answer()) {
        match.play(match.hint().move());
      }
      assertThat(match.mistake()).isEmpty();
      assertThat(match.ending())
          .as(game.text())
          .contains(match.state().hasWinner() ? "You win" : "The score");
    }
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void anyNumbersAreALegalMoveOrAreRefusedWithAReason(CatalogProblem problem) {
    Random random = new Random(3);
    GameState state = problem.play().match(problem.play().winnable(false, 1), false).state();
    for (; !state.isOver(); state = state.play(state.best()).next()) {
      GameState now = state;
      List<String> legal = state.moves().stream().map(move -> now.play(move).words()).toList();
      for (int tries = 0; tries < 300; tries++) {
        List<Long> move =
            random
                .ints(1 + tries % 5, 0, ODD_NUMBERS.length)
                .mapToObj(i -> ODD_NUMBERS[i])
                .toList();
        try {
          String words = state.play(move).words();
          // Only some of the additions and of the long rows are offered.
          assertThat(legal.contains(words) || words.matches("add \\d\\d? .*|split .*,.*,.*,.*"))
              .as("%s: %s", move, words)
              .isTrue();
        } catch (UnusableInputException refusal) {
          assertThat(refusal.getMessage()).isNotBlank();
        }
      }
    }
  }

  @Test
  void aLostOpponentLeavesTheSmallestShareOfWinningReplies() {
    Match match = match("nim-game", "1 3 5 7", true);
    GameState start = match.state();
    match.answer();
    double least =
        start.moves().stream()
            .mapToDouble(move -> share(start.play(move).next()))
            .min()
            .orElseThrow();
    assertThat(share(match.state()))
        .isEqualTo(least)
        .isLessThan(share(start.play(start.best()).next()));
  }

  private static double share(GameState state) {
    return state.moves().stream()
        .mapToInt(move -> state.play(move).next().value() < 0 ? 1 : 0)
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"misere-nim, 1000000000 1000000000", "poker-nim, 100 999999999 999999999"})
  void aLostOpponentDoesNotDragAHugeGameOut(String id, String numbers) {
    Match match = match(id, numbers, true);
    for (match.answer(); !match.isOver() && match.turns().size() < 200; match.answer()) {
      match.play(match.hint().move());
    }
    assertThat(match.isWon()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "nim-game, 1 1, First, false, 'Your program says First wins, so take First and try.'",
    "nim-game, 64, Second, true, 'Your program says Second wins, so take Second and try.'",
    "tower-breakers, 1 4, 2, true, 'Your program says Player 2 wins, so take Player 2 and try.'",
    "token-on-a-graph, 1 2, Draw, true, 'Your program says neither side wins, so take Second and try.'",
    "fun-game, 1 1 5 5, Tie, false, 'Your program says neither side wins, so take First and try.'",
    "tower-breakers-final-battle, 7, 7, false, 'Your program says the game costs 7, so take Player 1 and try.'",
    "tower-breakers-final-battle, 7, 9, true, 'Your program says the game costs 9, so take Player 2 and try.'",
    "nim-game, 64, first, false, ''"
  })
  void aWrongAnswerIsChallengedOnTheSideThatItFlatters(
      String id, String numbers, String claim, boolean second, String sentence) {
    CatalogProblem problem = Catalog.named(id);
    assertThat(Challenge.of(problem, problem.typedGame(TypedNumbers.split(numbers)), claim))
        .extracting(Challenge::second, Challenge::sentence)
        .containsExactly(second, sentence);
  }
}
