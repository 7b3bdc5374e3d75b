package grundy.games.miserenim;

import grundy.games.Catalog;
import grundy.games.Referee;
import grundy.games.theory.PartRules;
import grundy.games.theory.Sum;
import org.junit.jupiter.api.Test;

class MisereNimMovesTest {
  @Test
  void theWinnerNeverLetsGo() {
    Referee.heaps(new MisereNimModel(), new Sum<>(PartRules.NIM), numbers -> numbers)
        .checkExplanations(Catalog.named("misere-nim"));
  }
}
