package grundy.problem.guess;

import grundy.problem.description.Expr;
import grundy.problem.description.GraphRule;
import grundy.problem.guess.Column.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * What the first two numbers of repeated lines form in every example, taken as a graph's edges.
 *
 * @param first the number of the first vertex
 * @param telling whether some graph has so few edges that it need not have been connected
 * @param rising whether every edge goes to a higher vertex, so that none is on a directed cycle
 */
record EdgeList(int first, boolean simple, boolean connected, boolean telling, boolean rising) {
  private static final int EDGES_FOR_ACYCLIC = 8;

  /** Empty unless every line joins two different vertices of those that the slot counts. */
  static Optional<EdgeList> over(int slot, List<Reading.Seen> lines) {
    Column from = Column.field(lines, 0);
    Column ends = from.and(Column.field(lines, 1));
    int first = ends.values().getMin() == 0 ? 0 : 1;
    if (!ends.all(end -> end.value() >= first && end.value() - first < end.field(slot))
        || ends.all(end -> end.value() < end.field(slot) / 2)
        || !from.all(edge -> edge.value() != target(edge))) {
      return Optional.empty();
    }
    List<List<Cell>> graphs = from.runs();
    GraphRule simple = new GraphRule(new Expr.Name(slot), first, true, false, false);
    GraphRule connected = new GraphRule(new Expr.Name(slot), first, false, true, false);
    return Optional.of(
        new EdgeList(
            first,
            graphs.stream().allMatch(edges -> form(simple, edges)),
            graphs.stream().allMatch(edges -> form(connected, edges)),
            graphs.stream().anyMatch(edges -> fitIn(edges.get(0).field(slot) - 1, edges)),
            from.all(edge -> edge.value() < target(edge))));
  }

  /** As a description writes what is known of a graph that is no tree. */
  String properties(int edges) {
    return (simple ? " simple" : "")
        + (connected && telling ? " connected" : "")
        + (rising && edges >= EDGES_FOR_ACYCLIC ? " acyclic" : "");
  }

  private static boolean fitIn(long vertices, List<Cell> edges) {
    return edges.size() <= vertices * (vertices - 1.0) / 2;
  }

  private static long target(Cell edge) {
    return edge.seen().line().value(1);
  }

  private static boolean form(GraphRule graph, List<Cell> edges) {
    long[] ends =
        edges.stream().flatMapToLong(edge -> LongStream.of(edge.value(), target(edge))).toArray();
    return graph.flaw(graph.vertices().value(edges.get(0).seen().scope()), ends).isEmpty();
  }
}
