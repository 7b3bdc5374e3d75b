package grundy.problem.description;

import java.util.stream.IntStream;

/** Disjoint sets of the numbers from 0. */
final class Components {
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
