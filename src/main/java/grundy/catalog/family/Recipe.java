package grundy.catalog.family;

import grundy.problem.Family;
import grundy.problem.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A family and how its games are made.
 *
 * @param graded the sizes at which a grading meets it; a size given twice gives two cases
 */
public record Recipe<G>(Family family, Function<Draw, G> maker, List<Size> graded) {
  public static <G> Recipe<G> of(
      String name, String purpose, Function<Draw, G> maker, Size... graded) {
    return new Recipe<>(new Family(name, purpose), maker, List.of(graded));
  }

  /** The same family, graded at these sizes instead. */
  public Recipe<G> at(Size... sizes) {
    return new Recipe<>(family, maker, List.of(sizes));
  }

  /** The same family, with each game turned into one of another shape. */
  public <H> Recipe<H> map(BiFunction<Draw, G, H> change) {
    return new Recipe<>(family, draw -> change.apply(draw, maker.apply(draw)), graded);
  }

  /** The same families, with each game put into its problem's shape. */
  public static <G, H> List<Recipe<H>> mapAll(List<Recipe<G>> recipes, Function<G, H> shape) {
    List<Recipe<H>> shaped = new ArrayList<>();
    for (Recipe<G> recipe : recipes) {
      shaped.add(new Recipe<>(recipe.family, recipe.maker.andThen(shape), recipe.graded));
    }
    return shaped;
  }
}
