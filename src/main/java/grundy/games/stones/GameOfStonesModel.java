package grundy.games.stones;

import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.SubtractionExplorer;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import grundy.games.kit.shape.Single;
import grundy.games.theory.Subtraction;
import java.util.List;

/** One heap; a move takes 2, 3 or 5 stones. */
final class GameOfStonesModel extends SumModel<Single, Integer> {
  static final Subtraction RULES = new Subtraction(List.of(2, 3, 5));

  private static final SubtractionExplorer EXPLORER = new SubtractionExplorer(RULES);

  GameOfStonesModel() {
    super(RULES, Players.ORDINAL, EXPLORER.reach());
  }

  @Override
  protected List<Integer> parts(Single game) {
    return List.of((int) game.n());
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(whole("every heap of 1 to 100", SmallGames.singles(1, 100)));
  }

  @Override
  public List<Chart> charts(int upTo) {
    return EXPLORER.charts(upTo);
  }
}
