package grundy.games.problems;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Draw;
import grundy.games.family.Recipe;
import grundy.games.family.Singles;
import grundy.games.shape.Bound;
import grundy.games.shape.Single;
import grundy.problem.MethodForm;
import java.util.ArrayList;
import java.util.List;

/** A tower that is split again and again, at a price for the piece that is kept. */
public final class TowerBreakersFinalBattleProblem implements Definition<Single> {
  private static final long TALLEST = 1_000_000_000_000_000_000L;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 100);
  }

  @Override
  public Single.Bounds format() {
    return new Single.Bounds(new Bound("n", 2, TALLEST));
  }

  @Override
  public MethodForm method() {
    return Signature.method(
        "int", "towerBreakers", new MethodForm.Part("n", MethodForm.Shape.NUMBER, "long", true));
  }

  @Override
  public List<String> outcomes() {
    return List.of();
  }

  @Override
  public List<Recipe<Single>> recipes() {
    Singles heights = new Singles(format().n(), 12, 200);
    List<Long> steps = steps();
    return List.of(
        heights.ascending().at(SMALL, SMALL),
        heights.random().at(TINY, MAX),
        heights.bounds().at(MAX),
        heights.powersOfTwo().at(MAX),
        Recipe.of(
            "any-magnitude",
            "Heights with any number of digits",
            draw -> new Single(draw.anyMagnitude(2, heights.most(draw))),
            LARGE,
            LARGE),
        Recipe.of(
            "thresholds",
            "The tallest tower of each price and its two neighbours, which a double cannot tell apart",
            draw -> nearStep(draw, heights, steps),
            MAX,
            MAX,
            MAX,
            MAX));
  }

  /** From the top down, since the last steps are where mistakes show. */
  private static Single nearStep(Draw draw, Singles heights, List<Long> steps) {
    List<Long> within = steps.stream().filter(step -> step <= heights.most(draw)).toList();
    int place = draw.turn(3 * within.size());
    return heights.clamped(draw, within.get(within.size() - 1 - place / 3) + place % 3 - 1);
  }

  /** The tallest tower of each price, up to the first that passes the bound. */
  private static List<Long> steps() {
    List<Long> tallest = new ArrayList<>(List.of(1L, 1L, 1L, 1L));
    for (int coins = tallest.size(); tallest.get(coins - 1) < TALLEST; coins++) {
      long total = 0;
      for (int k = 1; k * k <= coins; k++) {
        total += tallest.get(coins - k * k);
      }
      tallest.add(total);
    }
    return tallest.stream().filter(height -> height > 1).toList();
  }
}
