package grundy.games.model;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.shape.Ints;
import grundy.games.shape.PokerPiles;
import grundy.io.Bytes;
import grundy.problem.Games;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProofTest {
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theReferenceAgreesWithTheRules(CatalogProblem problem) {
    Proof proof = problem.prove(1);

    assertThat(proof.disagreements()).isEmpty();
    assertThat(proof.covered()).isNotEmpty().allMatch(coverage -> coverage.games() >= 20);
  }

  @Test
  void plainNimFailsAsMisereNimOnSingleStonesAlone() {
    CatalogProblem misere = Catalog.named("misere-nim");
    Games nim = Catalog.find("nim-game").games().orElseThrow();

    Proof proof = Proof.of(misere.model(), misere.games().orElseThrow(), nim::solve, 1);

    assertThat(proof.holds()).isFalse();
    assertThat(proof.disagreements())
        .startsWith(new Proof.Disagreement("1\n1\n1\n", "First", "Second"))
        .allMatch(found -> found.input().matches("1\n\\d+\n1( 1)*\n"));
  }

  @Test
  void aMissingAnswerIsADisagreement() {
    CatalogProblem stones = Catalog.named("game-of-stones");

    Proof proof = Proof.of(stones.model(), stones.games().orElseThrow(), input -> Bytes.of(""), 1);

    assertThat(proof.disagreements()).hasSize(proof.games());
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

  @Test
  void layingARowOutTowerByTowerCostsAsMuchAsChoosingItWhole() {
    TowerBreakersFinalBattleModel model = new TowerBreakersFinalBattleModel();
    long[] price = new long[16];
    for (int height = 2; height < price.length; height++) {
      price[height] = Long.MAX_VALUE;
      for (int breaks = 1; breaks < 1 << (height - 1); breaks++) {
        long dearest = 0;
        long place = 1;
        for (int rest = breaks | (1 << (height - 1)); rest != 0; place++) {
          int tower = Integer.numberOfTrailingZeros(rest) + 1;
          dearest = Math.max(dearest, place * place + price[tower]);
          rest >>= tower;
        }
        price[height] = Math.min(price[height], dearest);
      }
      assertThat(model.coins(height)).isEqualTo(price[height]);
    }
  }
}
