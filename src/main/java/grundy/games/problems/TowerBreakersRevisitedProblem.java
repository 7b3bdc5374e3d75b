package grundy.games.problems;

import grundy.games.family.Recipe;
import grundy.games.family.Towers;
import grundy.games.shape.Bound;
import grundy.games.shape.Piles;
import grundy.problem.MethodForm;
import java.util.List;

/** Towers of any heights, each of which can be lowered to a divisor. */
public final class TowerBreakersRevisitedProblem implements Definition<Piles> {
  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 100);
  }

  @Override
  public Piles.Bounds format() {
    return new Piles.Bounds(new Bound("n", 1, 100), new Bound("height", 1, 1_000_000));
  }

  @Override
  public MethodForm method() {
    return Signature.ofRow("int", "towerBreakers", "arr");
  }

  @Override
  public List<String> outcomes() {
    return List.of("1", "2");
  }

  @Override
  public List<Recipe<Piles>> recipes() {
    return new Towers(format(), /* twosCountOnce= */ false).recipes();
  }
}
