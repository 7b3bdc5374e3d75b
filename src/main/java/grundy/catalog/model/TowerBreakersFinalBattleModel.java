package grundy.catalog.model;

import grundy.catalog.chart.Axis;
import grundy.catalog.chart.Chart;
import grundy.catalog.chart.Reach;
import grundy.catalog.family.Draw;
import grundy.game.Minimax;
import grundy.game.ScoredRules;
import java.util.ArrayList;
import java.util.List;

/** Player 1 splits the tower into a row, and player 2 keeps the k-th for k² coins. */
public final class TowerBreakersFinalBattleModel implements RuleModel {
  /**
   * A tower has exponentially many rows, so player 1 lays one out a tower at a time, and player 2
   * keeps or passes each. Player 1 learns nothing from a pass, so the price is the same.
   *
   * @param place the k of the tower that comes next, or is on offer
   * @param offered the height on offer; 0 while player 1 is to choose it
   * @param rest the height that is not yet in the row
   */
  record State(int place, int offered, int rest) {
    static State of(int height) {
      return new State(1, 0, height);
    }
  }

  private static final class Splits implements ScoredRules<State> {
    @Override
    public boolean maximises(State state) {
      return state.offered() > 0;
    }

    @Override
    public List<Step<State>> steps(State state) {
      int place = state.place();
      List<Step<State>> steps = new ArrayList<>();
      if (state.offered() > 0) {
        steps.add(new Step<>((long) place * place, State.of(state.offered())));
        if (state.rest() > 0) {
          steps.add(new Step<>(0, new State(place + 1, 0, state.rest())));
        }
        return steps;
      }
      int tallest = place == 1 ? state.rest() - 1 : state.rest();
      for (int height = 1; height <= tallest; height++) {
        steps.add(new Step<>(0, new State(place, height, state.rest() - height)));
      }
      return steps;
    }
  }

  private final Minimax<State> search = new Minimax<>(new Splits());

  long coins(int height) {
    return search.score(State.of(height));
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        new Trial<>(
            "every height from 2 to 100",
            Trial.MINIMAX,
            Samples.singles(2, 100),
            game -> Long.toString(coins((int) game.n()))));
  }

  @Override
  public Reach reach() {
    return new Reach(2, 60, 150);
  }

  @Override
  public List<Chart> charts(int upTo) {
    Axis height = new Axis("n", 1, upTo);
    return List.of(
        Chart.ofRows(
            "The price of a tower of height n",
            height,
            Chart.Row.of("Coins", height, this::coins)));
  }
}
