package grundy.games.token;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.games.theory.Retrograde.GameValue;
import grundy.problem.Limits;
import grundy.problem.MethodForm.Shape;
import grundy.problem.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The format and the families of token-on-a-graph. */
public final class TokenOnAGraphProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..100
          repeat T
            n=1..2000 m=0..5000
            graph n m
          """);
  private static final int VERTICES = INPUT.bound("n").high();
  private static final int EDGES = INPUT.bound("m").high();

  public static final Definition<Graph> DEFINITION =
      new Definition<>(
          "Token on a Graph",
          "Retrograde analysis, with draws",
          INPUT,
          new Graph.Bounds(INPUT.bound("n"), INPUT.bound("m")),
          List.of("First", "Second", "Draw"),
          Methods.of(
              "String",
              "tokenGame",
              Methods.number("n"),
              Methods.length("m"),
              Methods.array("edges", Shape.ARCS)),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 10, "m", 20),
          /* large= */ Map.of("n", 200, "m", 1000),
          TokenOnAGraphProblem::recipes,
          TokenOnAGraphModel::new,
          TokenOnAGraphExplainer::new,
          TokenOnAGraphProblem::play);

  private TokenOnAGraphProblem() {}

  private static Playable<Graph> play() {
    return new Playable<>(
        Players.ORDINAL,
        "the start and end of each edge, as in 1 2 2 1 2 3",
        draw ->
            RandomGraphs.shuffled(
                draw,
                RandomGraphs.planted(
                    draw, 8, 13, 2, draw.oneIn(2) ? GameValue.WIN : GameValue.LOSS, true)),
        TokenState::start);
  }

  private static List<Recipe<Graph>> recipes() {
    return List.of(
        Recipe.of(
            "all-small",
            "Every graph of up to three vertices, in order",
            List.of(SMALL, SMALL),
            draw -> RandomGraphs.nth(draw.serial())),
        shuffled(
            "random",
            "Uniform graphs with one or two edges a vertex",
            List.of(TINY, SMALL, LARGE),
            draw -> {
              int n = vertices(draw);
              return RandomGraphs.uniform(draw, n, draw.between(n, 2 * n));
            }),
        shuffled(
            "stale-draw",
            "A cycle that is no draw and has two ways in, to expose a draw remembered too soon",
            List.of(SMALL, LARGE),
            draw -> RandomGraphs.staleDraw(draw, vertices(draw))),
        shuffled(
            "decided-cycles",
            "Each outcome in turn, with many cycles through won and lost vertices",
            List.of(TINY, SMALL, SMALL, LARGE, MAX),
            draw -> planted(draw, vertices(draw), draw.oneOf(1, 2, 3, 10), true)),
        shuffled(
            "no-cycles",
            "No cycle, and far more ways to play than a search without a memo can try",
            List.of(SMALL, LARGE),
            draw -> planted(draw, vertices(draw), 2, false)),
        shuffled(
            "repeated-edges",
            "Few vertices with loops, and edges that come more often than a byte can count",
            List.of(SMALL, LARGE),
            draw -> planted(draw, draw.between(2, 4), 2, true)),
        Recipe.of(
            "long-paths",
            "One path through every vertex, labelled up, down or anyhow, to a dead end or a cycle",
            List.of(SMALL, MAX),
            TokenOnAGraphProblem::longPath),
        shuffled(
            "bounds",
            "The fewest and the most vertices, with no edge or many",
            List.of(LARGE),
            draw ->
                RandomGraphs.uniform(
                    draw, draw.oneOf(1, 2, largest(draw)), draw.oneOf(0, 1, mostEdges(draw)))),
        shuffled(
            "long-then-short",
            "A large graph before each small one, to expose state left behind",
            List.of(LARGE),
            draw -> planted(draw, draw.turn(2) == 0 ? largest(draw) : draw.between(2, 5), 3, true)),
        Recipe.longestText(draw -> highLabels(draw, false), draw -> highLabels(draw, true)));
  }

  private static Recipe<Graph> shuffled(
      String name, String purpose, List<Size> graded, Function<Draw, Graph> maker) {
    return Recipe.of(name, purpose, graded, maker).map(RandomGraphs::shuffled);
  }

  private static Graph planted(Draw draw, int n, int reach, boolean cycles) {
    GameValue start =
        List.of(GameValue.WIN, GameValue.LOSS, GameValue.DRAW).get(draw.turn(cycles ? 3 : 2));
    return RandomGraphs.planted(draw, n, draw.length(n, mostEdges(draw)), reach, start, cycles);
  }

  private static Graph longPath(Draw draw) {
    int n = vertices(draw);
    Graph path = RandomGraphs.path(n);
    Graph graph = draw.oneIn(4) ? RandomGraphs.with(path, n, draw.oneOf(1, n - 1, n)) : path;
    return switch (draw.turn(3)) {
      case 0 -> graph;
      case 1 -> graph.relabelled(vertex -> vertex == Graph.START ? vertex : n + 2 - vertex);
      default -> RandomGraphs.shuffled(draw, graph);
    };
  }

  /**
   * The token's one edge leads to the last vertex, and all the other edges leave that or the one
   * before.
   */
  private static Graph highLabels(Draw draw, boolean firstWins) {
    int n = largest(draw);
    List<List<Integer>> edges =
        new ArrayList<>(
            Collections.nCopies(
                mostEdges(draw) - 1, firstWins ? List.of(n - 1, n) : List.of(n, n - 1)));
    edges.add(List.of(Graph.START, n));
    return Graph.of(n, edges);
  }

  private static int vertices(Draw draw) {
    return draw.length(4, largest(draw));
  }

  private static int largest(Draw draw) {
    return draw.bySize(5, 10, 200, VERTICES);
  }

  private static int mostEdges(Draw draw) {
    return draw.bySize(10, 20, 1000, EDGES);
  }
}
