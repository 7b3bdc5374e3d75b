package grundy.games.powers;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.PlayReferee;
import grundy.games.Referee;
import grundy.games.kit.shape.Single;
import grundy.problem.explanation.Playout;
import grundy.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PowersGameMovesTest {
  private record Powers(PowersRules.State position, List<Integer> exponents)
      implements Referee.Table<PowersRules.State> {
    @Override
    public Powers after(List<Integer> move) {
      assertThat(move.get(1)).isIn(1, -1);
      return new Powers(
          position.after(move.get(1) * PowersRules.remainder(move.get(0))),
          Referee.swapped(exponents, move.get(0), List.of()));
    }
  }

  @Test
  void theWinnerNeverLetsGo() {
    new Referee<>(
            new PowersRules(),
            (game, numbers) ->
                new Powers(
                    PowersRules.start(numbers.get(0)),
                    IntStream.rangeClosed(1, numbers.get(0)).boxed().toList()))
        .checkExplanations(Catalog.named("powers-game"));
  }

  /** The theory says that the winner cancels each move that opens a pair, and else avoids pairs. */
  @Test
  void theWinnerPlaysAsTheTheorySays() {
    for (int n = 1; n <= 200; n++) {
      List<Playout.Turn> turns = new PowersGameExplainer().playOut(new Single(n)).turns();
      List<Integer> unsigned = new ArrayList<>(IntStream.rangeClosed(1, n).boxed().toList());
      boolean opened = false;
      int lastTerm = 0;
      for (Playout.Turn turn : turns) {
        int exponent = turn.move().get(0).intValue();
        int term = turn.move().get(1).intValue() * PowersRules.remainder(exponent);
        boolean opens = ofKind(unsigned, exponent) % 2 == 0;
        boolean winner = turn.player().equals(n % 8 == 0 ? "Second" : "First");
        if (winner && opened) {
          assertThat((lastTerm + term) % 17).as("n = %d: %s", n, turn).isZero();
        } else if (winner && opens) {
          assertThat(unsigned)
              .as("n = %d: %s", n, turn)
              .allMatch(i -> ofKind(unsigned, i) % 2 == 0);
        }
        assertThat(unsigned.remove(Integer.valueOf(exponent))).isTrue();
        opened = opens;
        lastTerm = term;
      }
    }
  }

  private static long ofKind(List<Integer> exponents, int exponent) {
    return exponents.stream().filter(other -> other % 4 == exponent % 4).count();
  }

  @Slow
  @Test
  void theOpponentPlaysLegallyAndNeverLetsAWinGo() {
    PlayReferee.of(
            new PowersRules(),
            scene -> {
              PowersRules.State state = PowersRules.start(scene.marks().size());
              for (int i = 0; i < scene.marks().size(); i++) {
                int sign = scene.marks().get(i).intValue();
                state = sign == 0 ? state : state.after(sign * PowersRules.remainder(i + 1));
              }
              return state;
            })
        .check(Catalog.named("powers-game"));
  }
}
