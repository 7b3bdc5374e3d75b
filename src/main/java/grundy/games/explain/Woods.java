package grundy.games.explain;

import grundy.games.shape.Tree;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What cuts can leave of one tree. The one part is the set of vertices whose edge up is cut. */
final class Woods implements Parts<BitSet> {
  static final int ROOT = 1;

  private final List<List<Integer>> children = new ArrayList<>();
  private final int[] parents;

  Woods(Tree tree) {
    parents = new int[tree.vertices() + 1];
    for (int vertex = 0; vertex <= tree.vertices(); vertex++) {
      children.add(new ArrayList<>());
    }
    for (int end = 0; end < tree.ends().size(); end++) {
      children.get(tree.ends().get(end)).add(tree.ends().get(end ^ 1));
    }
    for (int vertex : standing(new BitSet())) {
      children.get(vertex).remove(Integer.valueOf(parents[vertex]));
    }
  }

  List<Integer> children(int vertex) {
    return children.get(vertex);
  }

  /** The vertices that still hang from the root, nearest first. */
  List<Integer> standing(BitSet cut) {
    List<Integer> order = new ArrayList<>(List.of(ROOT));
    for (int i = 0; i < order.size(); i++) {
      int vertex = order.get(i);
      for (int child : children(vertex)) {
        if (child != parents[vertex] && !cut.get(child)) {
          parents[child] = vertex;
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

  private Move<BitSet> cutAbove(int vertex, BitSet cut) {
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
