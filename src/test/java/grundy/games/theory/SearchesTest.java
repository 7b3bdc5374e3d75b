package grundy.games.theory;

import static grundy.games.theory.Retrograde.GameValue.DRAW;
import static grundy.games.theory.Retrograde.GameValue.LOSS;
import static grundy.games.theory.Retrograde.GameValue.WIN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchesTest {
  @Test
  void retrogradeAnalysisFindsDrawsWherePlayRepeats() {
    Map<String, List<String>> moves =
        Map.of(
            "end", List.of(),
            "strike", List.of("forced", "end"),
            "forced", List.of("strike"),
            "stall", List.of("strike", "stall back"),
            "stall back", List.of("stall"));
    Retrograde<String> search =
        new Retrograde<>(position -> moves.getOrDefault(position, List.of()));

    assertThat(
            List.of("end", "forced", "strike", "stall", "stall back").stream().map(search::outcome))
        .containsExactly(LOSS, LOSS, WIN, DRAW, DRAW);
  }

  @Test
  void theSearchesAgreeOnRandomGamesThatEnd() {
    Random random = new Random(1);
    for (int game = 0; game < 50; game++) {
      List<List<Integer>> moves = new ArrayList<>();
      for (int position = 0; position < 40; position++) {
        moves.add(
            IntStream.range(0, position).filter(i -> random.nextInt(10) == 0).boxed().toList());
      }
      Rules<Integer> rules = moves::get;
      WinSearch<Integer> search = new WinSearch<>(rules);
      Retrograde<Integer> retrograde = new Retrograde<>(rules);
      GrundyNumbers<Integer> numbers = GrundyNumbers.ofWhole(rules);
      for (int i = 0; i < 40; i++) {
        int position = random.nextInt(40);
        assertThat(retrograde.outcome(position)).isEqualTo(search.wins(position) ? WIN : LOSS);
        assertThat(numbers.of(position) != 0).isEqualTo(search.wins(position));
      }
    }
  }

  @Test
  void aSumSearchedWholeHasTheXorOfItsParts() {
    Subtraction rules = new Subtraction(List.of(1, 3, 4));
    Sum<Integer> sum = new Sum<>(rules);
    GrundyNumbers<Integer> parts = new GrundyNumbers<>(rules);

    assertThat(IntStream.range(0, 7).map(parts::of)).containsExactly(0, 1, 0, 1, 2, 3, 2);
    assertThat(GrundyNumbers.ofWhole(sum).of(sum.position(List.of(5, 4, 0, 9)))).isEqualTo(1);
  }

  @Test
  void aPeriodIsProvenOnlyOnceAWholeWindowHasComeAgain() {
    List<Integer> terms = List.of(9, 1, 2, 3, 1, 2);

    assertThat(Period.proven(terms, 2)).contains(new Period(1, 3));
    assertThat(Period.proven(terms, 3)).isEmpty();
  }

  @Test
  void aPeriodIsObservedOnlyAfterThreeRounds() {
    assertThat(Period.observed(List.of(9, 1, 2, 1, 2, 1, 2))).contains(new Period(1, 2));
    assertThat(Period.observed(List.of(1, 2, 3, 1, 2, 3, 1, 2))).isEmpty();
    assertThat(Period.observed(List.of(1, 2, 3, 4, 5, 6, 6, 6))).isEmpty();
  }
}
