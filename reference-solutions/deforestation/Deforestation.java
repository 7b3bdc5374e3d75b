import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

/**
 * Deforestation: cut an edge of a rooted tree, and lose all that hung from it.
 *
 * <p><b>Method.</b> A vertex is worth the XOR, over its children, of the child's worth plus 1.
 * Alice wins when the root is not worth 0.
 *
 * <p><b>Proof.</b> The branches at a vertex are independent games, so their Grundy numbers XOR. A
 * branch is an edge with a tree worth g on top. Cutting that edge reaches 0. By induction, a move
 * inside the tree that takes it to v takes the branch to v + 1, and v can be anything below g but
 * never g. So the branch reaches 0 to g and not g + 1, which is therefore its number.
 *
 * <p><b>Cost.</b> O(n) a game.
 */
public final class Deforestation {

  private Deforestation() {}

  static int grundy(int vertex, int parent, List<List<Integer>> neighbours) {
    int value = 0;
    for (int next : neighbours.get(vertex)) {
      if (next != parent) {
        value ^= grundy(next, vertex, neighbours) + 1;
      }
    }
    return value;
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      int n = nextInt(in);
      List<List<Integer>> neighbours = new ArrayList<>();
      for (int vertex = 0; vertex <= n; vertex++) {
        neighbours.add(new ArrayList<>());
      }
      for (int edge = 1; edge < n; edge++) {
        int u = nextInt(in);
        int v = nextInt(in);
        neighbours.get(u).add(v);
        neighbours.get(v).add(u);
      }
      answers.append(grundy(1, 0, neighbours) != 0 ? "Alice\n" : "Bob\n");
    }
    output.print(answers);
    output.flush();
  }

  public static void main(String[] args) throws IOException {
    solve(System.in, System.out);
  }

  private static int nextInt(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }
}
