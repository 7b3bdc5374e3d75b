package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Ints;
import grundy.games.shape.Tree;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A move cuts an edge, and what hung from it goes. */
public final class DeforestationModel extends SumModel<Tree, Branch> {
  public DeforestationModel() {
    super(Branch::moves, new Winners("Alice", "Bob"));
  }

  @Override
  List<Branch> parts(Tree game) {
    return Branch.under(game, 1, 0);
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        whole(
            "every shape of up to 7 vertices, with random labels and edge order",
            Samples.upTo(7, vertices -> allShapes(draw, vertices))),
        whole("random trees of 8 to 18 vertices", Samples.some(100, () -> anyTree(draw))));
  }

  private static Stream<Tree> allShapes(Draw draw, int vertices) {
    return Samples.rows(vertices - 1, 0, vertices - 2).stream()
        .filter(parents -> IntStream.range(0, parents.size()).allMatch(i -> parents.get(i) <= i))
        .map(parents -> labelled(draw, parents));
  }

  private static Tree anyTree(Draw draw) {
    return labelled(draw, Ints.from(draw.between(7, 17), i -> draw.between(0, i)));
  }

  /** The tree in which vertex i + 1 hangs from {@code parents[i]} and 0 is the root, disguised. */
  private static Tree labelled(Draw draw, Ints parents) {
    int edges = parents.size();
    Ints labels = draw.shuffled(Ints.from(edges, i -> i + 2));
    Ints order = draw.shuffled(Ints.from(edges, i -> i));
    int[] ends = new int[2 * edges];
    for (int i = 0; i < edges; i++) {
      int at = 2 * order.get(i) + draw.between(0, 1);
      ends[at] = labels.get(i);
      ends[at ^ 1] = parents.get(i) == 0 ? 1 : labels.get(parents.get(i) - 1);
    }
    return new Tree(Ints.of(ends));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 8, 32);
  }

  @Override
  public List<Chart> charts(int upTo) {
    Axis a = new Axis("a", 0, upTo);
    Axis b = new Axis("b", 0, upTo);
    return List.of(
        Chart.ofGrid(
            "Grundy numbers of two paths of a and b edges from the root",
            a,
            b,
            (one, other) -> grundy(paths(one, other))),
        Chart.ofGrid(
            "Grundy numbers of the same two paths at the end of one edge",
            a,
            b,
            (one, other) -> grundy(List.of(Branch.over(paths(one, other))))));
  }

  private static List<Branch> paths(int... lengths) {
    return IntStream.of(lengths)
        .filter(edges -> edges > 0)
        .mapToObj(edges -> new Branch("(".repeat(edges) + ")".repeat(edges)))
        .toList();
  }
}
