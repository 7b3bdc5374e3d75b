package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.Games;
import grundy.testing.Slow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProofTest {
  @Slow
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theReferenceAgreesWithTheRules(CatalogProblem problem) {
    Proof proof = problem.prove(1);

    assertThat(proof.disagreements()).isEmpty();
    assertThat(proof.covered()).isNotEmpty().allMatch(coverage -> coverage.games() >= 20);
  }

  @Test
  void theFirstReferenceAgreesWithTheRules() {
    theReferenceAgreesWithTheRules(Catalog.all().get(0));
  }

  @Test
  void plainNimFailsAsMisereNimOnSingleStonesAlone() {
    CatalogProblem misere = Catalog.named("misere-nim");
    Games nim = Catalog.find("nim-game").games().orElseThrow();

    Proof proof = Proof.of(misere.model(), misere.games(), nim::solve, 1);

    assertThat(proof.holds()).isFalse();
    assertThat(proof.disagreements())
        .startsWith(new Proof.Disagreement("1\n1\n1\n", "First", "Second"))
        .allMatch(found -> found.input().matches("1\n\\d+\n1( 1)*\n"));
  }

  @Test
  void aMissingAnswerIsADisagreement() {
    CatalogProblem stones = Catalog.named("game-of-stones");

    Proof proof = Proof.of(stones.model(), stones.games(), input -> Bytes.of(""), 1);

    assertThat(proof.disagreements()).hasSize(proof.games());
  }
}
