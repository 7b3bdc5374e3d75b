package grundy.games.explain;

import grundy.games.explain.Chessboard.Coin;
import grundy.games.shape.Coins;
import grundy.games.shape.Ints;
import grundy.games.shape.Pair;
import grundy.problem.Passage;
import java.util.List;

/** One coin, by what each of its moves leaves. */
public final class AChessboardGameExplainer extends SumExplainer<Pair, Coin> {
  private static final String IDEA =
      "A cell wins when some move reaches a cell that loses. Every move lowers x + y, so the cells"
          + " can be settled in that order. Those that lose have both x and y equal to 1 or 2"
          + " modulo 4.";

  public AChessboardGameExplainer() {
    super(Pair.class, Players.ORDINAL);
  }

  @Override
  Setup<Coin> setUp(Pair game) {
    return Chessboard.setUp(new Coins(Ints.of(game.first(), game.second())));
  }

  @Override
  List<Passage> theory(Pair game, Setup<Coin> setup) {
    SumTheory<Coin> theory = SumTheory.of(setup);
    return List.of(
        new Passage(IDEA, theory.options("Move to", Coin::place)),
        theory.working(),
        theory.conclusion());
  }
}
