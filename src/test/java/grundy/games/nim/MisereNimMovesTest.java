package grundy.games.nim;

import grundy.games.Catalog;
import grundy.games.PlayReferee;
import grundy.games.Referee;
import grundy.games.theory.PartRules;
import grundy.games.theory.Sum;
import grundy.testing.Slow;
import org.junit.jupiter.api.Test;

class MisereNimMovesTest {
  @Test
  void theWinnerNeverLetsGo() {
    Referee.heaps(new MisereNimModel(), new Sum<>(PartRules.NIM), numbers -> numbers)
        .checkExplanations(Catalog.named("misere-nim"));
  }

  @Slow
  @Test
  void theOpponentPlaysLegallyAndNeverLetsAWinGo() {
    Sum<Integer> sum = new Sum<>(PartRules.NIM);
    PlayReferee.of(new MisereNimModel(), scene -> sum.position(PlayReferee.ints(scene.position())))
        .check(Catalog.named("misere-nim"));
  }
}
