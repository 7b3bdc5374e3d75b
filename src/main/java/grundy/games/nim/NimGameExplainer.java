package grundy.games.nim;

import grundy.games.kit.explain.HeapMoves;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.shape.Piles;
import grundy.problem.explanation.Passage;
import java.util.List;

/** Nim, by the nim-sum. */
final class NimGameExplainer extends SumExplainer<Piles, Long> {
  @Override
  protected SumGame<Long> asSum(Piles game) {
    return HeapMoves.asSum(game.sizes().longs(), HeapMoves.PILES, "stone");
  }

  @Override
  protected List<Passage> theory(Piles game, SumGame<Long> sum) {
    return sum.theory("A move can leave a pile at any smaller size, so a pile is worth its size.");
  }
}
