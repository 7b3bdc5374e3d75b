package grundy.games.problems;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Draw;
import grundy.games.family.Forest;
import grundy.games.family.Forest.Growth;
import grundy.games.family.Recipe;
import grundy.games.shape.Bound;
import grundy.games.shape.Ints;
import grundy.games.shape.Tree;
import grundy.problem.MethodForm;
import grundy.problem.Size;
import java.util.List;
import java.util.function.Function;

/** A rooted tree whose edges are cut, with all that hangs from them. */
public final class DeforestationProblem implements Definition<Tree> {
  private static final int VERTICES = 500;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 100);
  }

  @Override
  public Tree.Bounds format() {
    return new Tree.Bounds(new Bound("n", 1, VERTICES));
  }

  @Override
  public MethodForm method() {
    return Signature.method(
        "String",
        "deforestation",
        Signature.number("n"),
        Signature.array("tree", MethodForm.Shape.EDGES));
  }

  @Override
  public List<String> outcomes() {
    return List.of("Alice", "Bob");
  }

  @Override
  public List<Recipe<Tree>> recipes() {
    return List.of(
        shuffled(
            "all-small",
            "Every tree of a few vertices, in order",
            draw -> Forest.nth(draw.serial(), draw.bySize(4, 6, 7, 8)),
            SMALL,
            SMALL),
        shuffled(
            "random",
            "Trees in which each vertex hangs from any earlier one",
            draw -> Forest.grow(draw, vertices(draw), Growth.BUSHY),
            SMALL,
            LARGE),
        Recipe.of(
            "top-down",
            "Edges listed from the root down, parent first",
            draw -> Forest.inOrder(oftenZero(draw, anyGrowth(draw))),
            SMALL),
        shuffled(
            "zero-sum",
            "Built to be worth 0, without pairing branches off",
            draw -> Forest.withValue(draw, vertices(draw), anyGrowth(draw), 0),
            TINY,
            SMALL,
            LARGE),
        shuffled(
            "one-bit-off",
            "A value of one bit, each bit in turn, among trees worth 0",
            DeforestationProblem::oneBitOff,
            SMALL,
            MAX),
        shuffled(
            "paths",
            "A few long paths, or a single one, for the greatest depth and values",
            draw ->
                draw.turn(5) == 0
                    ? Ints.from(vertices(draw), vertex -> vertex - 1)
                    : oftenZero(draw, Growth.PATHS),
            MAX),
        shuffled(
            "stars",
            "A few vertices with very many children, or the root alone",
            draw ->
                draw.turn(5) == 0
                    ? Ints.from(vertices(draw), vertex -> 0)
                    : oftenZero(draw, Growth.STARS),
            MAX),
        shuffled(
            "long-then-short",
            "A large tree before each small one, to expose state left behind",
            draw ->
                Forest.withValue(
                    draw,
                    draw.turn(2) == 0 ? largest(draw) : draw.between(1, 5),
                    anyGrowth(draw),
                    1 - draw.turn(2)),
            LARGE));
  }

  private static Recipe<Tree> shuffled(
      String name, String purpose, Function<Draw, Ints> parents, Size... graded) {
    return Recipe.of(name, purpose, parents, graded).map(Forest::shuffled);
  }

  private static Ints oneBitOff(Draw draw) {
    int vertices = vertices(draw);
    return Forest.withValue(
        draw, vertices, anyGrowth(draw), draw.oneIn(3) ? 0 : draw.bitInTurn(vertices - 1));
  }

  private static Ints oftenZero(Draw draw, Growth growth) {
    return draw.oneIn(3)
        ? Forest.grow(draw, vertices(draw), growth)
        : Forest.withValue(draw, vertices(draw), growth, 0);
  }

  private static Growth anyGrowth(Draw draw) {
    return List.of(Growth.values()).get(draw.between(0, Growth.values().length - 1));
  }

  private static int vertices(Draw draw) {
    return draw.length(3, largest(draw));
  }

  private static int largest(Draw draw) {
    return draw.bySize(6, 15, 150, VERTICES);
  }
}
