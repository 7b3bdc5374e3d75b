package grundy.games.nim;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.PlayReferee;
import grundy.games.Referee;
import grundy.games.kit.input.Ints;
import grundy.games.kit.play.Match;
import grundy.games.theory.PartRules;
import grundy.games.theory.Sum;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PokerNimMovesTest {
  private record Poker(List<PokerRules.Pile> position)
      implements Referee.Table<List<PokerRules.Pile>> {
    @Override
    public Poker after(List<Integer> move) {
      int index = position.stream().map(PokerRules.Pile::chips).toList().indexOf(move.get(0));
      return new Poker(PokerRules.after(position, index, move.get(1)));
    }
  }

  @Test
  void theWinnerNeverLetsGo() {
    new Referee<>(
            new PokerRules(17), (game, numbers) -> new Poker(PokerRules.start((PokerPiles) game)))
        .checkExplanations(Catalog.named("poker-nim"));
  }

  @Test
  void pokerNimLetsEachPlayerAddToEachPileKTimes() {
    PokerRules rules = new PokerRules(4);
    List<PokerRules.Pile> start = PokerRules.start(new PokerPiles(1, Ints.of(2)));
    List<PokerRules.Pile> added = PokerRules.after(start, 0, 3);

    assertThat(rules.moves(start)).map(piles -> piles.get(0).chips()).containsExactly(0, 1, 3, 4);
    assertThat(rules.moves(added)).map(piles -> piles.get(0).chips()).containsExactly(0, 1, 2, 4);
    assertThat(rules.moves(PokerRules.after(added, 0, 2)))
        .map(piles -> piles.get(0).chips())
        .containsExactly(0, 1);
  }

  /** The proof of the reference shows that additions do not change the winner. */
  @Test
  void theOpponentPlaysLegallyAndNeverLetsAWinGo() {
    PlayReferee<List<Integer>> nim =
        PlayReferee.of(new Sum<>(PartRules.NIM), scene -> PlayReferee.ints(scene.position()));
    Function<Match, List<PokerRules.Pile>> position =
        match -> {
          PokerState state = (PokerState) match.state();
          List<Integer> chips = PlayReferee.ints(state.piles().sizes());
          return IntStream.range(0, chips.size())
              .mapToObj(
                  i ->
                      new PokerRules.Pile(chips.get(i), state.mine().get(i), state.theirs().get(i)))
              .sorted()
              .toList();
        };
    new PlayReferee<>(new PokerRules(40), position, nim.value()).check(Catalog.named("poker-nim"));
  }
}
