package grundy.games.chessboard;

import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.shape.Pair;
import grundy.problem.explanation.Passage;
import java.util.List;

/** One coin, by what each of its moves leaves. */
final class AChessboardGameExplainer extends SumExplainer<Pair, Cell> {
  private static final String IDEA =
      "A cell wins when some move reaches a cell that loses. Every move lowers x + y, so the cells"
          + " can be settled in that order. Those that lose have both x and y equal to 1 or 2"
          + " modulo 4.";

  @Override
  protected SumGame<Cell> asSum(Pair game) {
    return CoinMoves.asSum(List.of(new Cell(game.first(), game.second())));
  }

  @Override
  protected List<Passage> theory(Pair game, SumGame<Cell> sum) {
    return List.of(
        new Passage(IDEA, sum.options("Move to", Cell::toString)), sum.working(), sum.conclusion());
  }
}
