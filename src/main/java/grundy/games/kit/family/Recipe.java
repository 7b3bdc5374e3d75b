package grundy.games.kit.family;

import grundy.problem.Family;
import grundy.problem.Size;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A family and how its games are made.
 *
 * @param graded the sizes at which a grading meets it; a size given twice gives two cases
 * @param sifted whether games are drawn again until most are second-player wins
 */
public record Recipe<G>(Family family, Function<Draw, G> maker, List<Size> graded, boolean sifted) {
  public static <G> Recipe<G> of(
      String name, String purpose, List<Size> graded, Function<Draw, G> maker) {
    return new Recipe<>(new Family(name, purpose), maker, graded, false);
  }

  /** A family that a grading does not meet until {@link #at} gives it sizes. */
  public static <G> Recipe<G> of(String name, String purpose, Function<Draw, G> maker) {
    return of(name, purpose, List.of(), maker);
  }

  /**
   * The family that overflows any fixed buffer. Most of its games are second-player wins, whose
   * word is the longer. The last is not, since a reader that has run out of input sees an empty
   * game.
   */
  public static <G> Recipe<G> longestText(
      Function<Draw, G> secondWins, Function<Draw, G> firstWins) {
    return of(
        "longest-text",
        "The most bytes that a line, an input and an output can have",
        List.of(Size.MAX),
        draw -> (draw.turn(25) == 24 ? firstWins : secondWins).apply(draw));
  }

  /** The same family, graded at these sizes. */
  public Recipe<G> at(Size... sizes) {
    return new Recipe<>(family, maker, List.of(sizes), sifted);
  }

  /** The same family, sifted by the reference, for a game whose losses no formula builds. */
  public Recipe<G> mostlySecondWins() {
    return new Recipe<>(family, maker, graded, true);
  }

  /** The same family, with each game turned into one of another shape. */
  public <H> Recipe<H> map(BiFunction<Draw, G, H> change) {
    return new Recipe<>(family, draw -> change.apply(draw, maker.apply(draw)), graded, sifted);
  }

  /** The same families, with each game put into its problem's shape. */
  public static <G, H> List<Recipe<H>> mapAll(List<Recipe<G>> recipes, Function<G, H> shape) {
    return recipes.stream().map(recipe -> recipe.map((draw, game) -> shape.apply(game))).toList();
  }
}
