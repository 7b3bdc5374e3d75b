package grundy.games.towers;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.RuleModel;
import grundy.games.kit.shape.Single;
import grundy.games.theory.Minimax;
import grundy.games.theory.ScoredRules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Player 1 splits the tower into a row, and player 2 keeps the k-th for k² coins. */
final class FinalBattleModel extends RuleModel {
  /**
   * A tower has exponentially many rows, so player 1 lays one out a tower at a time, and player 2
   * keeps or passes each. Player 1 learns nothing from a pass, so the price is the same.
   *
   * @param place the k of the tower that comes next, or is on offer
   * @param offered the height on offer; 0 while player 1 is to choose it
   * @param rest the height that is not yet in the row
   */
  record SplitState(int place, int offered, int rest) {
    static SplitState of(int height) {
      return new SplitState(1, 0, height);
    }

    /** A record's own hash gives these states only a few thousand different codes. */
    @Override
    public int hashCode() {
      return (place * 1009 + offered) * 1009 + rest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof SplitState state
          && place == state.place
          && offered == state.offered
          && rest == state.rest;
    }
  }

  private record Splits(int longestRow) implements ScoredRules<SplitState> {
    @Override
    public boolean maximises(SplitState state) {
      return state.offered() > 0;
    }

    @Override
    public List<Step<SplitState>> steps(SplitState state) {
      int place = state.place();
      List<Step<SplitState>> steps = new ArrayList<>();
      if (state.offered() > 0) {
        steps.add(new Step<>((long) place * place, SplitState.of(state.offered())));
        if (state.rest() > 0) {
          steps.add(new Step<>(0, new SplitState(place + 1, 0, state.rest())));
        }
        return steps;
      }
      int tallest = place == 1 ? state.rest() - 1 : state.rest();
      for (int height = place == longestRow ? tallest : 1; height <= tallest; height++) {
        steps.add(new Step<>(0, new SplitState(place, height, state.rest() - height)));
      }
      return steps;
    }
  }

  /**
   * Halving settles a height of up to 512 for 36 coins, and the seventh tower of a row alone costs
   * 49, so a longer row is never the cheapest.
   */
  private static final int LONGEST_USEFUL_ROW = 6;

  private final Minimax<SplitState> search = new Minimax<>(new Splits(Integer.MAX_VALUE));
  private final Minimax<SplitState> shortRows = new Minimax<>(new Splits(LONGEST_USEFUL_ROW));

  FinalBattleModel() {
    super(new Reach(2, 60, 150));
  }

  long coins(int height) {
    return search.score(SplitState.of(height));
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        new ProofSet<>(
            "every height from 2 to 100",
            MINIMAX,
            SmallGames.singles(2, 100),
            game -> Long.toString(coins((int) game.n()))),
        new ProofSet<>(
            "random heights from 101 to 400, in rows of up to " + LONGEST_USEFUL_ROW,
            MINIMAX,
            SmallGames.some(100, () -> new Single(draw.between(101, 400))),
            game -> Long.toString(shortRows.score(SplitState.of((int) game.n())))));
  }

  @Override
  public List<Chart> charts(int upTo) {
    Axis height = new Axis("n", 1, upTo);
    Axis price = new Axis("c", 0, (int) coins(upTo) - 1);
    return List.of(
        Chart.ofRows(
            "The price of a tower of height n", height, Chart.Row.of("Coins", height, this::coins)),
        Chart.ofRows(
            "The tallest tower that c coins settle",
            price,
            Chart.Row.of("Height", price, this::tallest)));
  }

  private int tallest(int budget) {
    int height = 1;
    while (coins(height + 1) <= budget) {
      height++;
    }
    return height;
  }
}
