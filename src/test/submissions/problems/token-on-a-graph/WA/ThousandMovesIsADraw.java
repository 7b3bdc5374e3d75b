import java.io.*;
import java.util.*;

/** Calls a game a draw once it has lasted 1,000 moves. */
public class ThousandMovesIsADraw {
  static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  static int next() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static String solve(int n, int[][] edges) {
    List<Collection<Integer>> into = new ArrayList<>();
    for (int v = 0; v <= n; v++) into.add(new ArrayList<>());
    int[] left = new int[n + 1];
    for (int[] edge : edges) {
      into.get(edge[1]).add(edge[0]);
      left[edge[0]]++;
    }
    int[] mark = new int[n + 1];
    Deque<Integer> queue = new ArrayDeque<>();
    for (int v = 1; v <= n; v++) {
      if (left[v] == 0) {
        mark[v] = -1;
        queue.add(v);
      }
    }
    while (!queue.isEmpty()) {
      int v = queue.poll();
      for (int u : into.get(v)) {
        if (mark[u] == 0 && (mark[v] < 0 || --left[u] == 0)) {
          mark[u] = mark[v] < 0 ? 1 - mark[v] : -1 - mark[v];
          queue.add(u);
        }
      }
    }
    if (Math.abs(mark[1]) > 1000) return "Draw";
    return mark[1] > 0 ? "First" : mark[1] < 0 ? "Second" : "Draw";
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
