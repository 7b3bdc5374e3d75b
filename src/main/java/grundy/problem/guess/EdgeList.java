package grundy.problem.guess;

import grundy.problem.guess.Column.Cell;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the first two numbers of repeated lines form in every example, taken as a graph's edges.
 *
 * @param first the number of the first vertex
 * @param telling whether some graph has so few edges that it need not have been connected
 * @param rising whether every edge goes to a higher vertex, so that none is on a directed cycle
 */
record EdgeList(long first, boolean simple, boolean connected, boolean telling, boolean rising) {
  private static final int EDGES_FOR_ACYCLIC = 8;

  /** Empty unless every line joins two different vertices of those that the slot counts. */
  static Optional<EdgeList> over(int slot, List<Reading.Seen> lines) {
    Column from = Column.field(lines, 0);
    Column ends = from.and(Column.field(lines, 1));
    long first = ends.values().getMin() == 0 ? 0 : 1;
    if (!ends.all(end -> end.value() >= first && end.value() - first < end.field(slot))
        || ends.all(end -> end.value() < end.field(slot) / 2)
        || !from.all(edge -> edge.value() != target(edge))) {
      return Optional.empty();
    }
    List<List<Cell>> graphs = from.runs();
    return Optional.of(
        new EdgeList(
            first,
            graphs.stream().allMatch(EdgeList::isSimple),
            graphs.stream().allMatch(edges -> joins(edges) == edges.get(0).field(slot) - 1),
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

  private static boolean isSimple(List<Cell> edges) {
    Set<String> pairs = new HashSet<>();
    for (Cell edge : edges) {
      long u = edge.value();
      long v = target(edge);
      if (!pairs.add(Math.min(u, v) + " " + Math.max(u, v))) {
        return false;
      }
    }
    return true;
  }

  /** How many of the edges join two components. */
  private static int joins(List<Cell> edges) {
    Map<Long, Long> parents = new HashMap<>();
    for (Cell edge : edges) {
      long u = root(parents, edge.value());
      long v = root(parents, target(edge));
      if (u != v) {
        parents.put(u, v);
      }
    }
    return parents.size();
  }

  private static long root(Map<Long, Long> parents, long vertex) {
    long at = vertex;
    for (Long parent = parents.get(at); parent != null; parent = parents.get(at)) {
      long grandparent = parents.getOrDefault(parent, parent);
      parents.put(at, grandparent);
      at = grandparent;
    }
    return at;
  }
}
