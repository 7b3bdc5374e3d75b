package grundy.games.towers;

import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.model.Players;
import grundy.games.kit.shape.Piles;
import grundy.problem.explanation.Passage;
import java.util.List;

/** Towers that are lowered, as Nim on their prime factors. */
final class TowerBreakersRevisitedExplainer extends SumExplainer<Piles, Long> {
  TowerBreakersRevisitedExplainer() {
    super(Players.NUMBERED);
  }

  @Override
  protected SumGame<Long> asSum(Piles game) {
    return TowerMoves.LOWERED.asSum(game);
  }

  @Override
  protected List<Passage> theory(Piles game, SumGame<Long> sum) {
    return sum.theory(
        "A move takes one or more prime factors from a height, so a tower is a Nim pile of its"
            + " prime factors, counted with repeats.");
  }
}
