package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Pair;
import java.util.List;

/** One coin on the chessboard. */
public final class AChessboardGameModel extends SumModel<Pair, Cell> {
  public AChessboardGameModel() {
    super(Cell::moves, Winners.ORDINAL);
  }

  @Override
  List<Cell> parts(Pair game) {
    return List.of(new Cell(game.first(), game.second()));
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    List<Pair> cells =
        Samples.rows(2, 1, Cell.SIDE).stream().map(xy -> new Pair(xy.get(0), xy.get(1))).toList();
    return List.of(whole("every cell", cells));
  }

  @Override
  public Reach reach() {
    return new Reach(1, Cell.SIDE, Cell.SIDE);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofGrid(
            "Outcomes of a coin at (x, y)",
            new Axis("y", 1, upTo),
            new Axis("x", 1, upTo),
            (y, x) -> Chart.outcome(wins(List.of(new Cell(x, y))))),
        new ChessboardGameAgainModel().charts(upTo).get(0));
  }
}
