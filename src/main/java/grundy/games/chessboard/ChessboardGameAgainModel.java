package grundy.games.chessboard;

import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import java.util.List;

/** Many coins on the chessboard; a move moves one. */
final class ChessboardGameAgainModel extends SumModel<Coins, Cell> {
  ChessboardGameAgainModel() {
    super(Cell::moves, Players.ORDINAL, new Reach(1, Cell.SIDE, Cell.SIDE));
  }

  @Override
  protected List<Cell> parts(Coins game) {
    return game.cells();
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    List<Coins> few =
        SmallGames.upTo(
            2, count -> SmallGames.rows(2 * count, 1, Cell.SIDE).stream().map(Coins::new));
    return List.of(
        whole("every placing of 1 or 2 coins", few.stream().filter(this::isInOrder).toList()),
        whole("random placings of 3 or 4 coins within 7 × 7", some(draw, 4, 7)),
        byParts("random placings of up to 1,000 coins", some(draw, 1000, Cell.SIDE)));
  }

  /** Leaves out the placings that only swap two coins. */
  private boolean isInOrder(Coins game) {
    List<Cell> coins = parts(game);
    return coins.get(0).compareTo(coins.get(coins.size() - 1)) <= 0;
  }

  private static List<Coins> some(Draw draw, int most, int side) {
    return SmallGames.some(
        100, () -> new Coins(SmallGames.row(draw, 2 * draw.between(3, most), 1, side)));
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(Cell.chart("Grundy numbers", upTo, coin -> grundy(List.of(coin))));
  }
}
