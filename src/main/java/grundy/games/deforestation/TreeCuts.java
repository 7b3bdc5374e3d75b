package grundy.games.deforestation;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Prose;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What cuts can leave of one tree. The one part is the set of vertices whose edge up is cut. */
final class TreeCuts implements PartMoves<BitSet> {
  static final int ROOT = 1;

  private final Map<Integer, List<Integer>> children = new HashMap<>();
  private final int[] parents;

  TreeCuts(Tree tree) {
    parents = new int[tree.vertices() + 1];
    hang(tree, ROOT);
  }

  private void hang(Tree tree, int vertex) {
    children.put(vertex, tree.children(vertex, parents[vertex]));
    for (int child : children(vertex)) {
      parents[child] = vertex;
      hang(tree, child);
    }
  }

  List<Integer> children(int vertex) {
    return children.getOrDefault(vertex, List.of());
  }

  int parent(int vertex) {
    return parents[vertex];
  }

  /** The vertices that still hang from the root, nearest first. */
  List<Integer> standing(BitSet cut) {
    List<Integer> order = new ArrayList<>(List.of(ROOT));
    for (int i = 0; i < order.size(); i++) {
      for (int child : children(order.get(i))) {
        if (!cut.get(child)) {
          order.add(child);
        }
      }
    }
    return order;
  }

  /** For each vertex that stands, the Grundy number of the tree below it. */
  long[] worth(BitSet cut) {
    long[] worth = new long[parents.length];
    List<Integer> order = standing(cut);
    for (int i = order.size() - 1; i > 0; i--) {
      worth[parents[order.get(i)]] ^= worth[order.get(i)] + 1;
    }
    return worth;
  }

  @Override
  public String name(BitSet cut) {
    return "the tree";
  }

  @Override
  public String symbol(BitSet cut) {
    return Words.count(standing(cut).size() - 1L, "edge");
  }

  @Override
  public long grundy(BitSet cut) {
    return worth(cut)[ROOT];
  }

  @Override
  public Stream<Move<BitSet>> moves(BitSet cut) {
    List<Integer> order = standing(cut);
    return IntStream.range(1, order.size())
        .mapToObj(i -> cutAbove(order.get(order.size() - i), cut));
  }

  /** Walks down as in Nim, into a branch that can be brought down to what the XOR needs. */
  @Override
  public Move<BitSet> moveTo(BitSet cut, long target) {
    long[] worth = worth(cut);
    int vertex = ROOT;
    for (long wanted = target; wanted >= 0; ) {
      long change = worth[vertex] ^ wanted;
      vertex =
          children(vertex).stream()
              .filter(child -> !cut.get(child) && ((worth[child] + 1) ^ change) <= worth[child])
              .findFirst()
              .orElseThrow();
      wanted = ((worth[vertex] + 1) ^ change) - 1;
    }
    return cutAbove(vertex, cut);
  }

  Move<BitSet> cutAbove(int vertex, BitSet cut) {
    BitSet after = (BitSet) cut.clone();
    after.set(vertex);
    return new Move<>(
        cut,
        List.of(after),
        1,
        "cut the edge from " + parents[vertex] + " to " + vertex,
        Prose.longs(parents[vertex], vertex));
  }
}
