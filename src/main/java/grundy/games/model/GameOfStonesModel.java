package grundy.games.model;

import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.chart.SubtractionExplorer;
import grundy.games.family.Draw;
import grundy.games.shape.Single;
import grundy.games.theory.Subtraction;
import java.util.List;

/** One heap; a move takes 2, 3 or 5 stones. */
public final class GameOfStonesModel extends SumModel<Single, Integer> {
  static final Subtraction RULES = new Subtraction(List.of(2, 3, 5));

  private final SubtractionExplorer explorer = new SubtractionExplorer(RULES);

  public GameOfStonesModel() {
    super(RULES, Winners.ORDINAL);
  }

  @Override
  List<Integer> parts(Single game) {
    return List.of((int) game.n());
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(whole("every heap of 1 to 100", Samples.singles(1, 100)));
  }

  @Override
  public Reach reach() {
    return explorer.reach();
  }

  @Override
  public List<Chart> charts(int upTo) {
    return explorer.charts(upTo);
  }
}
