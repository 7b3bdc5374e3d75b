package grundy.games.explain;

import grundy.games.explain.Chessboard.Coin;
import grundy.games.shape.Coins;
import grundy.problem.Passage;
import java.util.List;

/** Many coins, each a game of its own. */
public final class ChessboardGameAgainExplainer extends SumExplainer<Coins, Coin> {
  public ChessboardGameAgainExplainer() {
    super(Coins.class, Players.ORDINAL);
  }

  @Override
  Setup<Coin> setUp(Coins game) {
    return Chessboard.setUp(game);
  }

  @Override
  List<Passage> theory(Coins game, Setup<Coin> setup) {
    return SumTheory.of(setup)
        .after(
            "Coins never block each other, so each is a game of its own. Knowing who wins each is"
                + " not enough: it takes their Grundy numbers.");
  }
}
