package grundy.games.chessboard;

import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.problem.explanation.Passage;
import java.util.List;

/** Many coins, each a game of its own. */
final class ChessboardGameAgainExplainer extends SumExplainer<Coins, Cell> {
  @Override
  protected SumGame<Cell> asSum(Coins game) {
    return CoinMoves.asSum(game.cells());
  }

  @Override
  protected List<Passage> theory(Coins game, SumGame<Cell> sum) {
    return sum.theory(
        "Coins never block each other, so each is a game of its own. Knowing who wins each is"
            + " not enough: it takes their Grundy numbers.");
  }
}
