package grundy.games.towers;

import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.model.Players;
import grundy.games.kit.shape.Piles;
import grundy.problem.explanation.Passage;
import java.util.List;

/** Towers that are split into equal ones. */
final class TowerBreakersAgainExplainer extends SumExplainer<Piles, Long> {
  TowerBreakersAgainExplainer() {
    super(Players.NUMBERED);
  }

  @Override
  protected SumGame<Long> asSum(Piles game) {
    return TowerMoves.SPLIT.asSum(game);
  }

  @Override
  protected List<Passage> theory(Piles game, SumGame<Long> sum) {
    return sum.theory(
        "An even number of equal towers is worth 0, and an odd number as much as one of them."
            + " So a tower is worth the count of its odd prime factors, with repeats, plus 1 if"
            + " its height is even.");
  }
}
