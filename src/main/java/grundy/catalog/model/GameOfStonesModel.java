package grundy.catalog.model;

import grundy.catalog.chart.Chart;
import grundy.catalog.chart.Reach;
import grundy.catalog.chart.SubtractionExplorer;
import grundy.catalog.family.Draw;
import grundy.catalog.shape.Single;
import grundy.game.Subtraction;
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
