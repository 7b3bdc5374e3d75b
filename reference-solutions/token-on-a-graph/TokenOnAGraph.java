import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * Token on a Graph: slide a token along the edges, where play may never end.
 *
 * <p><b>Method.</b> Retrograde analysis. A vertex without an edge is lost for the player to move.
 * Going backwards, a vertex is won once one of its edges leads to a lost vertex, and lost once all
 * of them lead to won ones. What is never marked is a draw.
 *
 * <p><b>Proof.</b> From a won vertex the winner moves to a lost one that was marked earlier, and
 * every reply leads to a won one that was marked earlier still, so the game ends at a dead end with
 * the loser to move. An unmarked vertex has no edge to a lost vertex, and has one to another
 * unmarked vertex. So neither player can win from there, and neither need lose.
 *
 * <p><b>Cost.</b> O(n + m) a game.
 */
public final class TokenOnAGraph {
  private static final int UNMARKED = 0;
  private static final int WON = 1;
  private static final int LOST = 2;

  private TokenOnAGraph() {}

  /**
   * For each vertex, {@code sources} has the starts of the edges into it, and {@code open} counts
   * the edges out of it that are not yet known to lead to a won vertex.
   */
  static String answer(int n, List<List<Integer>> sources, int[] open) {
    int[] mark = new int[n + 1];
    Queue<Integer> marked = new ArrayDeque<>();
    for (int vertex = 1; vertex <= n; vertex++) {
      if (open[vertex] == 0) {
        mark[vertex] = LOST;
        marked.add(vertex);
      }
    }
    while (!marked.isEmpty()) {
      int to = marked.remove();
      for (int from : sources.get(to)) {
        open[from]--;
        if (mark[from] == UNMARKED && (mark[to] == LOST || open[from] == 0)) {
          mark[from] = mark[to] == LOST ? WON : LOST;
          marked.add(from);
        }
      }
    }
    return mark[1] == WON ? "First" : mark[1] == LOST ? "Second" : "Draw";
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(input, UTF_8)));
    StringBuilder answers = new StringBuilder();
    for (int games = nextInt(in); games > 0; games--) {
      int n = nextInt(in);
      List<List<Integer>> sources = new ArrayList<>();
      for (int vertex = 0; vertex <= n; vertex++) {
        sources.add(new ArrayList<>());
      }
      int[] open = new int[n + 1];
      for (int edges = nextInt(in); edges > 0; edges--) {
        int from = nextInt(in);
        sources.get(nextInt(in)).add(from);
        open[from]++;
      }
      answers.append(answer(n, sources, open)).append('\n');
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
