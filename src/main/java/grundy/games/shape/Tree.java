package grundy.games.shape;

import grundy.problem.Game;
import java.util.List;

/** A tree on the vertices 1 to n, rooted at 1: both ends of the first edge, of the second, … */
public record Tree(Ints ends) implements Game {
  public int vertices() {
    return ends.size() / 2 + 1;
  }

  public int from(int edge) {
    return ends.get(2 * edge);
  }

  public int to(int edge) {
    return ends.get(2 * edge + 1);
  }

  @Override
  public String text() {
    return vertices() + "\n" + ends.lines(2);
  }

  /** The bound of the number of vertices. */
  public record Bounds(Bound vertices) implements Format<Tree> {
    @Override
    public List<Bound> bounds() {
      return List.of(vertices);
    }

    @Override
    public Tree read(InputReader in) {
      int n = in.lone(vertices);
      Bound vertex = new Bound("vertex", 1, n);
      int[] leader = Ints.from(n + 1, v -> v).toArray();
      int[] ends = new int[2 * (n - 1)];
      for (int i = 0; i < ends.length; i += 2) {
        ends[i] = in.nextInt(vertex);
        ends[i + 1] = in.nextInt(vertex);
        int one = leaderOf(ends[i], leader);
        int other = leaderOf(ends[i + 1], leader);
        if (one == other) {
          throw in.complaint(
              "the edge "
                  + ends[i]
                  + " "
                  + ends[i + 1]
                  + " closes a cycle, which a tree cannot have");
        }
        leader[one] = other;
        in.endLine();
      }
      return new Tree(Ints.of(ends));
    }

    private static int leaderOf(int vertex, int[] leader) {
      int at = vertex;
      while (leader[at] != at) {
        leader[at] = leader[leader[at]];
        at = leader[at];
      }
      return at;
    }
  }
}
