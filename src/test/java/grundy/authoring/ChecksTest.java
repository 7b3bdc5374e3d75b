package grundy.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.Proof;
import grundy.io.Bytes;
import grundy.problem.Limits;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
  @Test
  void aRareOutcomeFails() {
    OutcomeTally tally = new OutcomeTally(List.of("First", "Second", "Tie"));
    tally.add(Bytes.of("First\n".repeat(19) + "Second\n"));
    assertThat(tally.check().faults())
        .satisfiesExactly(
            fault -> assertThat(fault).contains("Second in 5%"),
            fault -> assertThat(fault).contains("Tie in 0%"));
  }

  @Test
  void everyCaseWeighsTheSame() {
    OutcomeTally tally = new OutcomeTally(List.of("First", "Second"));
    tally.add(Bytes.of("First\n".repeat(1000)));
    tally.add(Bytes.of("Second\n"));
    assertThat(tally.check()).isEqualTo(new Check("outcomes", true, "50:50", List.of()));
  }

  @Test
  void oneNumberMayNotAnswerMostGames() {
    OutcomeTally tally = new OutcomeTally(List.of());
    tally.add(Bytes.of("121\n121\n4\n"));
    assertThat(tally.check().faults()).singleElement().asString().contains("121 in 67%");
  }

  @Test
  void aReferenceMayUseAQuarterOfTheTimeAndHalfOfTheMemory() {
    assertThat(ReferenceTiming.excesses("max", 1000, 256 << 10, Limits.DEFAULT)).isEmpty();
    assertThat(ReferenceTiming.excesses("max", 1010, 257 << 10, Limits.DEFAULT))
        .containsExactly(
            "On case max the reference takes 1.01 s, over a quarter of the limit of 4 s.",
            "On case max the reference takes 257 MiB, over half of the limit of 512 MiB.");
  }

  @Test
  void aDisagreementWithTheRulesShowsItsGame() {
    CatalogProblem problem = Catalog.named("game-of-stones");
    Proof proof =
        Proof.of(problem.model(), problem.games(), input -> Bytes.of("First\n".repeat(100)), 1);
    assertThat(CatalogVerifier.rules(proof).faults())
        .contains("The reference answers First, but the rules give Second, on the input 1 / 7.");
  }
}
