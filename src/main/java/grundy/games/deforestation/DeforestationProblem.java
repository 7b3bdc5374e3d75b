package grundy.games.deforestation;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.deforestation.RandomTrees.Growth;
import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.input.Ints;
import grundy.games.kit.play.Playable;
import grundy.problem.Limits;
import grundy.problem.MethodForm.Shape;
import grundy.problem.Size;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The format and the families of deforestation. */
public final class DeforestationProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..100
          repeat T
            n=1..500
            tree n
          """);
  private static final int VERTICES = INPUT.bound("n").high();

  public static final Definition<Tree> DEFINITION =
      new Definition<>(
          "Deforestation",
          "Grundy numbers on trees",
          INPUT,
          new Tree.Bounds(INPUT.bound("n")),
          List.of("Alice", "Bob"),
          Methods.of(
              "String", "deforestation", Methods.number("n"), Methods.array("tree", Shape.EDGES)),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 15),
          /* large= */ Map.of("n", 150),
          DeforestationProblem::recipes,
          DeforestationModel::new,
          DeforestationExplainer::new,
          DeforestationProblem::play);

  private DeforestationProblem() {}

  private static Playable<Tree> play() {
    return new Playable<>(
        DeforestationModel.PLAYERS,
        "both ends of each edge, as in 1 2 1 3 3 4",
        draw ->
            new Tree(
                Ints.from(
                    2 * draw.between(6, 9),
                    end -> end % 2 == 0 ? draw.between(1, 1 + end / 2) : 2 + end / 2)),
        EdgeNotation::start);
  }

  private static List<Recipe<Tree>> recipes() {
    return List.of(
        shuffled(
            "all-small",
            "Every tree of a few vertices, in order",
            List.of(SMALL, SMALL),
            draw -> RandomTrees.nth(draw.serial(), draw.bySize(4, 6, 7, 8))),
        shuffled(
            "random",
            "Trees in which each vertex hangs from any earlier one",
            List.of(SMALL, LARGE),
            draw -> RandomTrees.grow(draw, vertices(draw), Growth.BUSHY)),
        Recipe.of(
            "top-down",
            "Edges listed from the root down, parent first",
            List.of(SMALL),
            draw -> RandomTrees.inOrder(oftenZero(draw, anyGrowth(draw)))),
        shuffled(
            "zero-sum",
            "Built to be worth 0, without pairing branches off",
            List.of(TINY, SMALL, LARGE),
            draw -> RandomTrees.withValue(draw, vertices(draw), anyGrowth(draw), 0)),
        shuffled(
            "one-bit-off",
            "A value of one bit, each bit in turn, among trees worth 0",
            List.of(SMALL, MAX),
            DeforestationProblem::oneBitOff),
        shuffled(
            "paths",
            "A few long paths, or a single one, for the greatest depth and values",
            List.of(MAX),
            draw ->
                draw.turn(5) == 0
                    ? Ints.from(vertices(draw), vertex -> vertex - 1)
                    : oftenZero(draw, Growth.PATHS)),
        shuffled(
            "stars",
            "A few vertices with very many children, or the root alone",
            List.of(MAX),
            draw ->
                draw.turn(5) == 0
                    ? Ints.from(vertices(draw), vertex -> 0)
                    : oftenZero(draw, Growth.STARS)),
        shuffled(
            "long-then-short",
            "A large tree before each small one, to expose state left behind",
            List.of(LARGE),
            draw ->
                RandomTrees.withValue(
                    draw,
                    draw.turn(2) == 0 ? largest(draw) : draw.between(1, 5),
                    anyGrowth(draw),
                    1 - draw.turn(2))));
  }

  private static Recipe<Tree> shuffled(
      String name, String purpose, List<Size> graded, Function<Draw, Ints> parents) {
    return Recipe.of(name, purpose, graded, parents).map(RandomTrees::shuffled);
  }

  private static Ints oneBitOff(Draw draw) {
    int vertices = vertices(draw);
    return RandomTrees.withValue(
        draw, vertices, anyGrowth(draw), draw.oneIn(3) ? 0 : draw.bitInTurn(vertices - 1));
  }

  private static Ints oftenZero(Draw draw, Growth growth) {
    return draw.oneIn(3)
        ? RandomTrees.grow(draw, vertices(draw), growth)
        : RandomTrees.withValue(draw, vertices(draw), growth, 0);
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
