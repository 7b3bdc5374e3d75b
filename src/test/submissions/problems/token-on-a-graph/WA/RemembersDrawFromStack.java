import java.io.*;
import java.util.*;

/** Calls a vertex on its own stack a draw, and remembers what follows from that. */
public class RemembersDrawFromStack {
  static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  static int next() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static List<List<Integer>> out;
  static Integer[] memo;

  static int value(int v) {
    if (memo[v] != null) return memo[v];
    memo[v] = 0;
    int best = -1;
    for (int next : out.get(v)) best = Math.max(best, -value(next));
    memo[v] = best;
    return best;
  }

  static String solve(int n, int[][] edges) {
    out = new ArrayList<>();
    for (int v = 0; v <= n; v++) out.add(new ArrayList<>());
    for (int[] edge : edges) out.get(edge[0]).add(edge[1]);
    memo = new Integer[n + 1];
    int value = value(1);
    return value > 0 ? "First" : value < 0 ? "Second" : "Draw";
  }

  public static void main(String[] args) throws IOException {
    for (int games = next(); games > 0; games--) {
      int n = next();
      int[][] edges = new int[next()][];
      for (int i = 0; i < edges.length; i++) {
        edges[i] = new int[] {next(), next()};
      }
      System.out.println(solve(n, edges));
    }
  }
}
