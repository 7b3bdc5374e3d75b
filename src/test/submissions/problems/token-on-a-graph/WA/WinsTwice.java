import java.io.*;
import java.util.*;

/** Queues a won vertex again for each lost successor, so it is counted off twice. */
public class WinsTwice {
  static int n;
  static List<List<Integer>> out, in;

  public static void main(String[] args) throws IOException {
    StreamTokenizer tokens = new StreamTokenizer(new BufferedInputStream(System.in));
    for (int games = next(tokens); games > 0; games--) {
      n = next(tokens);
      out = new ArrayList<>();
      in = new ArrayList<>();
      for (int v = 0; v <= n; v++) {
        out.add(new ArrayList<>());
        in.add(new ArrayList<>());
      }
      for (int m = next(tokens); m > 0; m--) {
        int u = next(tokens), v = next(tokens);
        out.get(u).add(v);
        in.get(v).add(u);
      }
      int result = solve();
      System.out.println(result > 0 ? "First" : result < 0 ? "Second" : "Draw");
    }
  }

  static int next(StreamTokenizer tokens) throws IOException {
    tokens.nextToken();
    return (int) tokens.nval;
  }

  static int solve() {
    int[] result = new int[n + 1];
    int[] left = new int[n + 1];
    Deque<Integer> queue = new ArrayDeque<>();
    for (int v = 1; v <= n; v++) {
      left[v] = out.get(v).size();
      if (out.get(v).isEmpty()) {
        result[v] = -1;
        queue.add(v);
      }
    }
    while (!queue.isEmpty()) {
      int v = queue.poll();
      for (int u : in.get(v)) {
        if (result[u] < 0) continue;
        if (result[v] < 0) {
          result[u] = 1;
          queue.add(u);
        } else if (--left[u] == 0) {
          result[u] = -1;
          queue.add(u);
        }
      }
    }
    return result[1];
  }
}
