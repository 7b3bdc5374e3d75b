package grundy.games.deforestation;

import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A move cuts an edge, and what hung from it goes. */
final class DeforestationModel extends SumModel<Tree, Branch> {
  static final Players PLAYERS = new Players("Alice", "Bob", "Alice", "Bob");

  DeforestationModel() {
    super(Branch::moves, PLAYERS, new Reach(1, 8, 32));
  }

  @Override
  protected List<Branch> parts(Tree game) {
    return Branch.under(game, 1, 0);
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        whole(
            "every shape of up to 7 vertices, with random labels and edge order",
            SmallGames.upTo(7, vertices -> allShapes(draw, vertices))),
        whole("random trees of 8 to 18 vertices", SmallGames.some(100, () -> anyTree(draw))));
  }

  private static Stream<Tree> allShapes(Draw draw, int vertices) {
    return SmallGames.rows(vertices - 1, 0, vertices - 2).stream()
        .filter(parents -> IntStream.range(0, parents.size()).allMatch(i -> parents.get(i) <= i))
        .map(parents -> Ints.from(vertices, vertex -> vertex == 0 ? 0 : parents.get(vertex - 1)))
        .map(parents -> RandomTrees.shuffled(draw, parents));
  }

  private static Tree anyTree(Draw draw) {
    Ints parents = RandomTrees.grow(draw, draw.between(8, 18), RandomTrees.Growth.BUSHY);
    return RandomTrees.shuffled(draw, parents);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofPairs(
            "Grundy numbers of two paths of a and b edges from the root",
            0,
            upTo,
            (a, b) -> grundy(paths(a, b))),
        Chart.ofPairs(
            "Grundy numbers of the same two paths at the end of one edge",
            0,
            upTo,
            (a, b) -> grundy(List.of(Branch.over(paths(a, b))))));
  }

  private static List<Branch> paths(int... lengths) {
    return IntStream.of(lengths)
        .filter(edges -> edges > 0)
        .mapToObj(edges -> new Branch("(".repeat(edges) + ")".repeat(edges)))
        .toList();
  }
}
