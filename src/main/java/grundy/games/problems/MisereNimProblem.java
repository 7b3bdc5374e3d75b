package grundy.games.problems;

import grundy.games.family.PileFamilies;
import grundy.games.family.Recipe;
import grundy.games.shape.Bound;
import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import grundy.problem.MethodForm;
import java.util.ArrayList;
import java.util.List;

/** Nim in which taking the last stone loses. */
public final class MisereNimProblem implements Definition<Piles> {
  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 100);
  }

  @Override
  public Piles.Bounds format() {
    return new Piles.Bounds(new Bound("n", 1, 100), new Bound("size", 1, 1_000_000_000));
  }

  @Override
  public MethodForm method() {
    return Signature.ofRow("String", "misereNim", "s");
  }

  @Override
  public List<Recipe<Piles>> recipes() {
    PileFamilies families = PileFamilies.of(format());
    List<Recipe<Ints>> recipes = new ArrayList<>(families.recipes());
    recipes.add(families.sumOverflow());
    recipes.add(families.falseOnes());
    return Recipe.mapAll(recipes, Piles::new);
  }
}
