package grundy.games.problems;

import static grundy.problem.Size.LARGE;

import grundy.games.family.PileFamilies;
import grundy.games.family.Recipe;
import grundy.games.family.Sums;
import grundy.games.shape.Bound;
import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import grundy.problem.MethodForm;
import java.util.ArrayList;
import java.util.List;

/** Nim. Its piles may be empty. */
public final class NimGameProblem implements Definition<Piles> {
  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 100);
  }

  @Override
  public Piles.Bounds format() {
    return new Piles.Bounds(new Bound("n", 1, 100), new Bound("size", 0, 100));
  }

  @Override
  public MethodForm method() {
    return Signature.ofRow("String", "nimGame", "pile");
  }

  @Override
  public List<Recipe<Piles>> recipes() {
    PileFamilies families = PileFamilies.of(format());
    Sums sums = families.sums();
    List<Recipe<Ints>> recipes = new ArrayList<>(families.recipes());
    recipes.add(
        Recipe.of(
            "empty-piles",
            "Mostly or wholly empty piles",
            draw ->
                sums.balanced(
                        draw,
                        Ints.from(
                            sums.length(draw, 2),
                            i -> draw.oneIn(20) ? sums.parts().ofAnyValue(draw) : 0))
                    .with(draw.between(0, 1), draw.between(0, 1)),
            LARGE));
    return Recipe.mapAll(recipes, Piles::new);
  }
}
