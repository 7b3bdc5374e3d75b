package grundy.games.token;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shrink.LowerValues;
import grundy.games.kit.shrink.Steps;
import grundy.games.kit.shrink.Tuples;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Drops edges, moves the token on, shortens paths, and relabels. */
record GraphShrinker(Bound vertices) implements Shrinker {
  /** Steps that pick a vertex or an edge are tried only on this many. */
  private static final int FEW = 24;

  @Override
  public Iterable<Game> smaller(Game game) {
    Graph graph = (Graph) game;
    int n = graph.vertices();
    int m = graph.edges().size();
    List<Integer> near = graph.reachable();
    Steps<Graph> cuts = new Steps<>();
    cuts.add(1, i -> graph);
    // Far along, halfway and so on, and then nearby: a fault deep in the graph may show from there.
    for (int far = near.size() - 1; far > FEW; far /= 2) {
      int place = far;
      cuts.add(2, i -> swapped(graph, Graph.START, near.get(place - i)));
    }
    int few = Math.min(near.size(), FEW);
    cuts.add(few, i -> swapped(graph, Graph.START, near.get(i)));
    for (int size = m; size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      int run = size;
      cuts.add((m + run - 1) / run, i -> keep(graph, edge -> edge / run != i));
    }
    cuts.add(few, i -> keep(graph, edge -> graph.ends().get(2 * edge) != near.get(i)));
    // An edge that leads elsewhere can skip two moves, which keeps whose turn it is.
    cuts.add(
        Math.min(m, 2 * FEW),
        few,
        (edge, i) -> new Graph(n, graph.ends().with(2 * edge + 1, near.get(i))));
    cuts.add(
        few,
        few,
        (i, j) -> graph.relabelled(vertex -> vertex == near.get(i) ? near.get(j) : vertex));

    Steps<Game> steps = new Steps<>();
    steps.addAll(cuts, GraphShrinker::trimmed);
    // Some faults need what the token cannot reach, or the labels as they are.
    steps.addAll(cuts, cut -> cut);
    int highest = graph.ends().list().stream().reduce(Graph.START, Math::max);
    List<Long> fewer = LowerValues.than(n, highest);
    steps.add(fewer.size(), i -> new Graph(fewer.get(i).intValue(), graph.ends()));
    int labels = Math.min(n - 1, FEW);
    steps.add(labels, labels, (i, j) -> i < j ? swapped(graph, i + 2, j + 2) : null);
    steps.add(labels, i -> swapped(graph, i + 2, Math.max(2, highest)));
    steps.add(
        1,
        i ->
            Graph.of(
                n,
                graph.edges().stream().sorted(Comparator.comparing(edge -> edge.get(0))).toList()));
    return Steps.below(game, steps);
  }

  private static Graph keep(Graph graph, IntPredicate edge) {
    List<List<Integer>> edges = graph.edges();
    return Graph.of(
        graph.vertices(),
        IntStream.range(0, edges.size()).filter(edge).mapToObj(edges::get).toList());
  }

  private static Graph swapped(Graph graph, int one, int other) {
    return graph.relabelled(vertex -> vertex == one ? other : vertex == other ? one : vertex);
  }

  /** What the token can reach. Labels and edges keep their order, since bugs turn on those. */
  private static Graph trimmed(Graph graph) {
    int[] kept = graph.reachable().stream().mapToInt(vertex -> vertex).sorted().toArray();
    IntUnaryOperator label = vertex -> Arrays.binarySearch(kept, vertex) + 1;
    Graph reached = keep(graph, edge -> label.applyAsInt(graph.ends().get(2 * edge)) > 0);
    return new Graph(kept.length, reached.relabelled(label).ends());
  }

  /** A graph's length is one more than its number of edges. */
  @Override
  public List<Game> smallest(int length, int most) {
    return Tuples.first(
        most,
        Collections.nCopies(2 * length - 1, vertices),
        (row, filled) -> row[filled - 1] <= row[0],
        row -> new Graph(row.get(0), Ints.from(row.size() - 1, i -> row.get(i + 1))));
  }
}
