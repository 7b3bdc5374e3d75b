package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.kit.model.RuleModel;
import grundy.problem.Game;
import grundy.problem.Picture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClaimedMovesTest {
  /**
   * A problem with moves of its own kind checks them in its own package, and must not forget to.
   */
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theWinnerNeverLetsGo(CatalogProblem problem) {
    RuleModel model = problem.model();
    Game game = problem.games().orElseThrow().gameAt(problem.storedCases().get(0).input(), 0);
    Picture.Kind kind = problem.explainer().orElseThrow().explain(game).picture().kind();
    String ownTest = model.getClass().getSimpleName().replace("Model", "MovesTest");
    Referee.of(model, kind)
        .ifPresentOrElse(
            referee -> referee.checkExplanations(problem),
            () ->
                assertThat(model.getClass().getResource(ownTest + ".class"))
                    .as("%s, which plays the explainer's moves in the rule model", ownTest)
                    .isNotNull());
  }
}
