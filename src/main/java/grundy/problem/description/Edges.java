package grundy.problem.description;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;

/** Draws the edges of one graph, over vertices from 0. */
final class Edges {
  private final GraphRule graph;
  private final int vertices;
  private final Dice dice;
  private final long[] edges;
  private final Set<Long> pairs = new HashSet<>();
  private int count;

  private Edges(GraphRule graph, int vertices, int edgeCount, Dice dice) {
    this.graph = graph;
    this.vertices = vertices;
    this.dice = dice;
    this.edges = new long[edgeCount];
  }

  static boolean arePossible(GraphRule graph, long vertices, long edges) {
    double pairs = (double) vertices * (double) (vertices - 1) / 2;
    return (edges == 0 || vertices > (graph.acyclic() ? 1 : 0))
        && (!graph.connected() || edges >= vertices - 1)
        && (!graph.simple() || (double) edges <= pairs);
  }

  /**
   * Both ends of each edge in turn.
   *
   * @param plain whether to keep from loops and new labels, which conditions on the ends may forbid
   */
  static long[] draw(GraphRule graph, long vertices, int edgeCount, Dice dice, boolean plain) {
    Edges drawn = new Edges(graph, (int) Math.min(vertices, Integer.MAX_VALUE), edgeCount, dice);
    InputFamily tree = dice.tree();
    if (graph.connected() || tree != InputFamily.RANDOM) {
      drawn.addTree(tree);
    }
    drawn.fill(vertices > 1 && (plain || graph.simple() || graph.acyclic()));
    return drawn.ends(!(plain && graph.acyclic()) && dice.below(4) > 0);
  }

  private void addTree(InputFamily tree) {
    int spine = (int) Math.min(vertices, edges.length + 1L) / 2 + 1;
    for (int child = 1; child < vertices && count < edges.length; child++) {
      int parent =
          switch (tree) {
            case PATH -> child - 1;
            case STAR -> 0;
            case CATERPILLAR -> child < spine ? child - 1 : dice.below(spine);
            case BINARY_TREE -> (child - 1) / 2;
            default -> dice.below(child);
          };
      add(parent, child);
    }
  }

  /** Random pairs would mostly repeat in a dense simple graph, so that draws from all pairs. */
  private void fill(boolean loopless) {
    if (graph.simple()
        && count < edges.length
        && (long) vertices * (vertices - 1) < 4L * edges.length) {
      long[] all =
          LongStream.range(0, (long) vertices * vertices)
              .filter(pair -> pair / vertices < pair % vertices)
              .toArray();
      dice.shuffle(all);
      for (int i = 0; count < edges.length; i++) {
        add((int) (all[i] / vertices), (int) (all[i] % vertices));
      }
    }
    while (count < edges.length) {
      int u = dice.below(vertices);
      int v = dice.below(vertices);
      if (u != v || !loopless) {
        add(Math.min(u, v), Math.max(u, v));
      }
    }
  }

  /** Each edge runs upwards, so there is no cycle until some are turned. */
  private void add(int lower, int higher) {
    if (!graph.simple() || pairs.add(GraphRule.pair(lower, higher))) {
      edges[count++] = (long) lower * vertices + higher;
    }
  }

  private long[] ends(boolean mixed) {
    long[] labels = LongStream.range(0, Math.min(vertices, 2L * count + 1)).toArray();
    if (mixed) {
      dice.shuffle(labels);
      dice.shuffle(edges);
    }
    long[] ends = new long[2 * count];
    for (int end = 0; end < ends.length; end += 2) {
      int turned = mixed && !graph.acyclic() ? dice.below(2) : 0;
      ends[end + turned] = edges[end / 2] / vertices;
      ends[end + 1 - turned] = edges[end / 2] % vertices;
    }
    Arrays.setAll(ends, end -> ends[end] < labels.length ? labels[(int) ends[end]] : ends[end]);
    return ends;
  }
}
