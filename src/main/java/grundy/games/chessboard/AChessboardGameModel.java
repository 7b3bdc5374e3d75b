package grundy.games.chessboard;

import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import grundy.games.kit.shape.Pair;
import java.util.List;

/** One coin on the chessboard. */
final class AChessboardGameModel extends SumModel<Pair, Cell> {
  AChessboardGameModel() {
    super(Cell::moves, Players.ORDINAL, new Reach(1, Cell.SIDE, Cell.SIDE));
  }

  @Override
  protected List<Cell> parts(Pair game) {
    return List.of(new Cell(game.first(), game.second()));
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    List<Pair> cells =
        SmallGames.rows(2, 1, Cell.SIDE).stream()
            .map(xy -> new Pair(xy.get(0), xy.get(1)))
            .toList();
    return List.of(whole("every cell", cells));
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Cell.chart("Outcomes", upTo, coin -> Chart.outcome(wins(List.of(coin)))),
        Cell.chart("Grundy numbers", upTo, coin -> grundy(List.of(coin))));
  }
}
