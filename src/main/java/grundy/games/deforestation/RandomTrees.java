package grundy.games.deforestation;

import grundy.games.kit.family.Draw;
import grundy.games.kit.input.Ints;
import java.util.Arrays;

/**
 * Grows rooted trees. A tree is the row of its vertices' parents, where vertex 0 is the root, its
 * own entry is unused, and a parent comes before its children.
 */
final class RandomTrees {
  private RandomTrees() {}

  /** How a new vertex picks its parent among the earlier ones. */
  enum Growth {
    /** Any of them: a low, wide tree. */
    BUSHY,
    /** One of the last few: a tall tree with many forks. */
    DEEP,
    /** Nearly always the last: a few long paths. */
    PATHS,
    /** One of the first few. */
    STARS,
    /** The first that has fewer than two children. */
    BINARY;

    private int parent(Draw draw, int vertex) {
      return switch (this) {
        case BUSHY -> draw.between(0, vertex - 1);
        case DEEP -> draw.between(Math.max(0, vertex - 3), vertex - 1);
        case PATHS -> draw.oneIn(60) ? draw.between(0, vertex - 1) : vertex - 1;
        case STARS -> draw.between(0, Math.min(2, vertex - 1));
        case BINARY -> (vertex - 1) / 2;
      };
    }
  }

  static Ints grow(Draw draw, int vertices, Growth growth) {
    return Ints.from(vertices, vertex -> vertex == 0 ? 0 : growth.parent(draw, vertex));
  }

  /** The tree at this place among all trees of up to {@code largest} vertices, smallest first. */
  static Ints nth(long place, int largest) {
    long rest = place;
    int vertices = 1;
    for (long trees = 1; rest >= trees; ) {
      rest -= trees;
      trees = vertices == largest ? 1 : trees * vertices;
      vertices = vertices % largest + 1;
    }
    int[] parents = new int[vertices];
    for (int vertex = 1; vertex < vertices; vertex++) {
      parents[vertex] = (int) (rest % vertex);
      rest /= vertex;
    }
    return Ints.of(parents);
  }

  /**
   * A tree worth {@code value}, which must be less than {@code vertices}. A path from the root sets
   * the value, and pairs of leaves, which cancel, fill it up. A tree's value has the parity of its
   * number of edges, so it may come out one vertex short.
   */
  static Ints withValue(Draw draw, int vertices, Growth growth, int value) {
    while (true) {
      Ints body = grow(draw, draw.between(1, vertices), growth);
      int pathEnd = body.size() + (value(body) ^ value);
      if (pathEnd <= vertices) {
        int[] parents = Arrays.copyOf(body.toArray(), vertices - (vertices - pathEnd) % 2);
        for (int vertex = body.size() + 1; vertex < pathEnd; vertex++) {
          parents[vertex] = vertex - 1;
        }
        for (int leaf = pathEnd; leaf < parents.length; leaf += 2) {
          parents[leaf] = draw.between(0, leaf - 1);
          parents[leaf + 1] = parents[leaf];
        }
        return Ints.of(parents);
      }
    }
  }

  /** The edges from the root down, parent first. */
  static Tree inOrder(Ints parents) {
    return new Tree(
        Ints.from(
            2 * (parents.size() - 1), i -> 1 + (i % 2 == 0 ? parents.get(i / 2 + 1) : i / 2 + 1)));
  }

  /** The edges in any order and direction, with any numbers for the vertices below the root. */
  static Tree shuffled(Draw draw, Ints parents) {
    int edges = parents.size() - 1;
    Ints names = draw.shuffled(Ints.from(edges, i -> i + 2));
    Ints children = draw.shuffled(Ints.from(edges, i -> i + 1));
    int[] ends = new int[2 * edges];
    for (int edge = 0; edge < edges; edge++) {
      int child = children.get(edge);
      int parent = parents.get(child);
      int flip = draw.between(0, 1);
      ends[2 * edge + flip] = parent == 0 ? 1 : names.get(parent - 1);
      ends[2 * edge + 1 - flip] = names.get(child - 1);
    }
    return new Tree(Ints.of(ends));
  }

  private static int value(Ints parents) {
    int[] values = new int[parents.size()];
    for (int vertex = parents.size() - 1; vertex > 0; vertex--) {
      values[parents.get(vertex)] ^= values[vertex] + 1;
    }
    return values[0];
  }
}
