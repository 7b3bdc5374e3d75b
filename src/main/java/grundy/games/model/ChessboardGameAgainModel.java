package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Coins;
import java.util.List;
import java.util.stream.IntStream;

/** Many coins on the chessboard; a move moves one. */
public final class ChessboardGameAgainModel extends SumModel<Coins, Cell> {
  public ChessboardGameAgainModel() {
    super(Cell::moves, Winners.ORDINAL);
  }

  @Override
  List<Cell> parts(Coins game) {
    return IntStream.range(0, game.count()).mapToObj(i -> new Cell(game.x(i), game.y(i))).toList();
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    List<Coins> few =
        Samples.upTo(2, count -> Samples.rows(2 * count, 1, Cell.SIDE).stream().map(Coins::new));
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
    return Samples.some(
        100, () -> new Coins(Samples.row(draw, 2 * draw.between(3, most), 1, side)));
  }

  @Override
  public Reach reach() {
    return new Reach(1, Cell.SIDE, Cell.SIDE);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofGrid(
            "Grundy numbers of a coin at (x, y)",
            new Axis("y", 1, upTo),
            new Axis("x", 1, upTo),
            (y, x) -> grundy(List.of(new Cell(x, y)))));
  }
}
