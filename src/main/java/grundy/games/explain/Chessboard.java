package grundy.games.explain;

import grundy.games.shape.Coins;
import grundy.problem.Picture;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Coins on the board of 15 × 15. */
final class Chessboard extends SearchedParts<Chessboard.Coin> {
  private static final int SIDE = 15;

  record Coin(int x, int y) {
    Coin by(int dx, int dy) {
      return new Coin(x + dx, y + dy);
    }

    String place() {
      return "(" + x + ", " + y + ")";
    }
  }

  static SumExplainer.Setup<Coin> setUp(Coins game) {
    List<Coin> coins =
        IntStream.range(0, game.count()).mapToObj(i -> new Coin(game.x(i), game.y(i))).toList();
    String places = Prose.list(coins.stream().map(Coin::place).toList());
    return new SumExplainer.Setup<>(
        Prose.capital(Prose.count(coins.size(), "coin")) + " at " + places + ".",
        new Chessboard(),
        Position.of(coins),
        Picture.Kind.CHESSBOARD,
        Prose.longs(game.coordinates()));
  }

  @Override
  public String name(Coin coin) {
    return "coin at " + coin.place();
  }

  @Override
  public String symbol(Coin coin) {
    return "(" + coin.x() + "," + coin.y() + ")";
  }

  @Override
  public Stream<Move<Coin>> moves(Coin from) {
    return Stream.of(from.by(-2, -1), from.by(-1, -2), from.by(-2, 1), from.by(1, -2))
        .filter(to -> Math.min(to.x(), to.y()) >= 1 && Math.max(to.x(), to.y()) <= SIDE)
        .map(
            to ->
                new Move<>(
                    from,
                    List.of(to),
                    1,
                    "move a coin from " + from.place() + " to " + to.place(),
                    Prose.longs(from.x(), from.y(), to.x(), to.y())));
  }
}
