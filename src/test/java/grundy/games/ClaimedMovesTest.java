package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.chessboard.Cell;
import grundy.games.kit.model.RuleModel;
import grundy.games.kit.model.SumModel;
import grundy.games.kit.play.Scene;
import grundy.problem.Game;
import grundy.problem.explanation.Picture;
import grundy.testing.Slow;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClaimedMovesTest {
  /**
   * A problem with moves of its own kind checks them in its own package, and must not forget to.
   */
  @Slow
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theWinnerNeverLetsGo(CatalogProblem problem) {
    RuleModel model = problem.model();
    Game game = problem.games().gameAt(problem.storedCases().get(0).input(), 0);
    Picture.Kind kind = problem.judged().explainer().orElseThrow().explain(game).picture().kind();
    String ownTest = model.getClass().getSimpleName().replace("Model", "MovesTest");
    Referee.of(model, kind)
        .ifPresentOrElse(
            referee -> {
              referee.checkExplanations(problem);
              playReferee((SumModel<?, ?>) model).check(problem);
            },
            () ->
                assertThat(model.getClass().getResource(ownTest + ".class"))
                    .as(
                        "%s, which plays the explainer's and the opponent's moves in the rule model",
                        ownTest)
                    .isNotNull());
  }

  @SuppressWarnings("unchecked") // The kind of scene says what the model's parts are.
  private static <P extends Comparable<P>> PlayReferee<?> playReferee(SumModel<?, P> model) {
    return PlayReferee.of(model.rules(), scene -> model.rules().position((List<P>) parts(scene)));
  }

  private static List<?> parts(Scene scene) {
    List<Integer> numbers = PlayReferee.ints(scene.position());
    return switch (scene.kind()) {
      case TOWERS ->
          IntStream.range(0, numbers.size())
              .boxed()
              .flatMap(
                  i ->
                      Collections.nCopies(scene.marks().get(i).intValue(), numbers.get(i)).stream())
              .toList();
      case STRIP -> Referee.coins(numbers);
      case CHESSBOARD ->
          Referee.groups(numbers, 2).map(xy -> new Cell(xy.get(0), xy.get(1))).toList();
      default -> numbers;
    };
  }
}
