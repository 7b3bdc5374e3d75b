package grundy.problem.description;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a series of edges must form.
 *
 * @param first the number of the first vertex
 * @param simple no edge is a loop, and no two join the same vertices, in either direction
 * @param connected whatever the edges' directions
 * @param acyclic there is no cycle along the edges' directions
 */
public record GraphRule(
    Expr vertices, int first, boolean simple, boolean connected, boolean acyclic) {
  /** What is wrong with the edges, and the one, from 0, at which it shows. */
  public record Flaw(int edge, String reason) {}

  /** Checks edges from {@code ends[2*e]} to {@code ends[2*e+1]}, in time linear in their number. */
  public Optional<Flaw> flaw(long vertexCount, long[] ends) {
    if (!simple && !connected && !acyclic) {
      return Optional.empty();
    }
    int edges = ends.length / 2;
    int[] labels = labels(ends);
    Components components = new Components(ends.length);
    Set<Long> pairs = new HashSet<>();
    long parts = vertexCount;
    for (int edge = 0; edge < edges; edge++) {
      int u = labels[2 * edge];
      int v = labels[2 * edge + 1];
      if (simple && u == v) {
        return flawAt(edge, ends, "is a loop");
      } else if (simple && !pairs.add(pair(u, v))) {
        return flawAt(edge, ends, "joins the same vertices as an earlier edge");
      } else if (components.join(u, v)) {
        parts--;
      } else if (connected && edges == vertexCount - 1) {
        return flawAt(edge, ends, "closes a cycle in the tree");
      }
    }
    if (connected && parts > 1) {
      return Optional.of(new Flaw(edges - 1, "the edges leave " + parts + " separate parts"));
    }
    return acyclic && hasCycle(labels)
        ? Optional.of(new Flaw(edges - 1, "the edges up to here have a cycle"))
        : Optional.empty();
  }

  private static Optional<Flaw> flawAt(int edge, long[] ends, String what) {
    return Optional.of(
        new Flaw(edge, "the edge " + ends[2 * edge] + " " + ends[2 * edge + 1] + " " + what));
  }

  /** One key for both directions of an edge, spread so that its hash seldom collides. */
  static long pair(int u, int v) {
    return (((long) Math.min(u, v) << Integer.SIZE) | Math.max(u, v)) * 0x9E3779B97F4A7C15L;
  }

  /** Numbers the vertices below {@code ends.length}, since there may be far more than edges. */
  private int[] labels(long[] ends) {
    int[] labels = new int[ends.length];
    boolean dense = Arrays.stream(ends).allMatch(end -> end - first < ends.length);
    Map<Long, Integer> seen = new HashMap<>();
    Arrays.setAll(
        labels, i -> dense ? (int) (ends[i] - first) : seen.computeIfAbsent(ends[i], end -> i));
    return labels;
  }

  /** Takes away vertices that no edge enters, and their edges, until none is left or a cycle is. */
  private static boolean hasCycle(int[] ends) {
    int[] entering = new int[ends.length];
    int[] lastOut = new int[ends.length];
    int[] earlierOut = new int[ends.length];
    Arrays.fill(lastOut, -1);
    for (int end = 0; end < ends.length; end += 2) {
      earlierOut[end] = lastOut[ends[end]];
      lastOut[ends[end]] = end;
      entering[ends[end + 1]]++;
    }
    Deque<Integer> free = new ArrayDeque<>();
    IntStream.range(0, ends.length).filter(vertex -> entering[vertex] == 0).forEach(free::add);
    while (!free.isEmpty()) {
      for (int end = lastOut[free.remove()]; end >= 0; end = earlierOut[end]) {
        if (--entering[ends[end + 1]] == 0) {
          free.add(ends[end + 1]);
        }
      }
    }
    return Arrays.stream(entering).anyMatch(count -> count > 0);
  }

  /** Disjoint sets of the numbers from 0. */
  static final class Components {
    private final int[] parent;

    Components(int size) {
      parent = IntStream.range(0, size).toArray();
    }

    int root(int member) {
      int at = member;
      while (parent[at] != at) {
        parent[at] = parent[parent[at]];
        at = parent[at];
      }
      return at;
    }

    /** Puts the first's set under the second's root. False if they were one set already. */
    boolean join(int first, int second) {
      int from = root(first);
      int to = root(second);
      parent[from] = to;
      return from != to;
    }
  }
}
