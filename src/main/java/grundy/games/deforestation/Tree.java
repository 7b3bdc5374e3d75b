package grundy.games.deforestation;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Format;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.ArrayList;
import java.util.List;

/** A tree on the vertices 1 to n, rooted at 1: both ends of the first edge, of the second, … */
record Tree(Ints ends) implements Game {
  int vertices() {
    return ends.size() / 2 + 1;
  }

  int from(int edge) {
    return ends.get(2 * edge);
  }

  int to(int edge) {
    return ends.get(2 * edge + 1);
  }

  /** The neighbours of a vertex other than its parent, in the order of their edges. */
  List<Integer> children(int vertex, int parent) {
    List<Integer> children = new ArrayList<>();
    for (int end = 0; end < ends.size(); end++) {
      if (ends.get(end) == vertex && ends.get(end ^ 1) != parent) {
        children.add(ends.get(end ^ 1));
      }
    }
    return children;
  }

  /**
   * Joins the sets of two vertices, unless they are one already. A set's leader has the entry 0.
   */
  static boolean join(int[] joinedTo, int from, int to) {
    int one = leader(joinedTo, from);
    int other = leader(joinedTo, to);
    if (one != other) {
      joinedTo[one] = other;
    }
    return one != other;
  }

  private static int leader(int[] joinedTo, int vertex) {
    return joinedTo[vertex] == 0 ? vertex : leader(joinedTo, joinedTo[vertex]);
  }

  @Override
  public String text() {
    return vertices() + "\n" + ends.lines(2);
  }

  /** The bound of the number of vertices. */
  record Bounds(Bound vertices) implements Format<Tree> {
    @Override
    public Tree game(long[] numbers) {
      return new Tree(Ints.after(1, numbers));
    }

    @Override
    public Shrinker shrinker() {
      return new TreeShrinker(vertices);
    }

    @Override
    public String typedCounts(List<String> numbers) {
      Format.require(numbers.size() % 2 == 0, numbers, "both ends of each edge");
      return Integer.toString(numbers.size() / 2 + 1);
    }
  }
}
