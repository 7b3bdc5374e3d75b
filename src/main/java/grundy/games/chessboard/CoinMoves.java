package grundy.games.chessboard;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumGame;
import grundy.games.theory.GrundyNumbers;
import grundy.problem.explanation.Picture;
import java.util.List;
import java.util.stream.Stream;

/** The moves of coins on the chessboard, in words. */
final class CoinMoves implements PartMoves<Cell> {
  private final GrundyNumbers<Cell> numbers = new GrundyNumbers<>(Cell::moves);

  static SumGame<Cell> asSum(List<Cell> coins) {
    String places = Prose.list(coins.stream().map(Cell::toString).toList());
    return new SumGame<>(
        Prose.capital(Prose.count(coins.size(), "coin")) + " at " + places + ".",
        new CoinMoves(),
        Position.of(coins),
        Picture.Kind.CHESSBOARD,
        coins.stream().flatMap(coin -> Prose.longs(coin.x(), coin.y()).stream()).toList());
  }

  @Override
  public String name(Cell coin) {
    return "coin at " + coin;
  }

  @Override
  public String symbol(Cell coin) {
    return "(" + coin.x() + "," + coin.y() + ")";
  }

  @Override
  public long grundy(Cell coin) {
    return numbers.of(coin);
  }

  @Override
  public Stream<Move<Cell>> moves(Cell from) {
    return from.moves().stream().map(left -> move(from, left.get(0)));
  }

  private static Move<Cell> move(Cell from, Cell to) {
    String words = "move a coin from " + from + " to " + to;
    return new Move<>(from, List.of(to), 1, words, Prose.longs(from.x(), from.y(), to.x(), to.y()));
  }
}
