package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.problem.Explainer;
import grundy.problem.Family;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Size;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Playout;
import grundy.testing.Slow;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FullSizeTest {
  @Slow
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void agreesWithTheReferenceBrieflyAndWithoutSpoilers(CatalogProblem problem) {
    Games games = problem.games();
    Explainer explainer = problem.judged().explainer().orElseThrow();
    List<Family> families = games.families();
    for (int i = 0; i < families.size(); i++) {
      Game game = games.gameAt(games.generate(families.get(i).name(), Size.MAX, 1, 0), 0);
      String answer = games.solve(games.write(List.of(game))).text().strip();

      Explanation explanation = explainer.explain(game);

      assertThat(explanation.answer()).as(families.get(i).name()).isEqualTo(answer);
      assertThat(explanation.summary())
          .hasSizeLessThan(400)
          .doesNotContainPattern("(?i)xor|grundy|nim-sum|mex|mirror|greedy|modulo");
      assertThat(explanation.theory().toString()).hasSizeLessThan(4_000);
      if (i == families.size() - 1) {
        Playout playout = explainer.playOut(game);
        assertThat(playout.turns()).hasSizeLessThanOrEqualTo(1_000);
        assertThat(playout.ending())
            .containsPattern("(?i)" + answer + " (wins|coins|has taken the last chip)|a " + answer);
      }
    }
  }
}
