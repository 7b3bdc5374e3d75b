package grundy.games.deforestation;

import grundy.games.kit.input.Ints;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** A tree with its vertices ranked in depth-first order from the root. */
final class RootedTree {
  private final Tree tree;
  private final int[] parent;
  private final int[] rank;
  private final int[] rankAfter;
  private final int[] byRank;
  private int ranked;

  RootedTree(Tree tree) {
    int n = tree.vertices();
    this.tree = tree;
    this.parent = new int[n + 1];
    this.rank = new int[n + 1];
    this.rankAfter = new int[n + 1];
    this.byRank = new int[n];
    visit(1);
  }

  private void visit(int vertex) {
    byRank[ranked] = vertex;
    rank[vertex] = ranked++;
    for (int child : tree.children(vertex, parent[vertex])) {
      parent[child] = vertex;
      visit(child);
    }
    rankAfter[vertex] = ranked;
  }

  /** From 0, for the root. */
  int rank(int vertex) {
    return rank[vertex];
  }

  /** A vertex is under itself. */
  boolean isUnder(int vertex, int top) {
    return rank[vertex] >= rank[top] && rank[vertex] < rankAfter[top];
  }

  /**
   * What hung from a removed vertex moves up to the nearest one that stays, as the root always
   * does. Labels keep their order, and edges their order and direction, since bugs turn on those.
   */
  Tree without(IntPredicate removed) {
    int[] label = new int[parent.length];
    int kept = 0;
    for (int vertex = 1; vertex < label.length; vertex++) {
      label[vertex] = vertex == 1 || !removed.test(vertex) ? ++kept : 0;
    }
    for (int vertex : byRank) {
      label[vertex] = label[vertex] == 0 ? label[parent[vertex]] : label[vertex];
    }
    int[] ends = new int[tree.ends().size()];
    int size = 0;
    for (int edge = 0; edge < ends.length / 2; edge++) {
      if (label[tree.from(edge)] != label[tree.to(edge)]) {
        ends[size++] = label[tree.from(edge)];
        ends[size++] = label[tree.to(edge)];
      }
    }
    return new Tree(Ints.of(Arrays.copyOf(ends, size)));
  }

  /** The same shape, labelled and listed from the root down. */
  Tree relabelled() {
    return new Tree(
        Ints.from(
            tree.ends().size(),
            i -> 1 + (i % 2 == 0 ? rank[parent[byRank[i / 2 + 1]]] : i / 2 + 1)));
  }
}
