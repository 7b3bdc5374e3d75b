import java.io.*;
import java.util.*;

/** Mends the memoised search by forgetting its draws and searching again, but only three times. */
public class ThreeSearches {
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

  static Integer[] memo;
  static boolean[] open;

  static int solve() {
    memo = new Integer[n + 1];
    open = new boolean[n + 1];
    for (int round = 0; round < 3; round++) {
      for (int v = 1; v <= n; v++) if (memo[v] != null && memo[v] == 0) memo[v] = null;
      search(1);
    }
    return memo[1];
  }

  static int search(int v) {
    if (memo[v] != null) return memo[v];
    if (open[v]) return 0;
    open[v] = true;
    int best = -1;
    for (int to : out.get(v)) {
      best = Math.max(best, -search(to));
      
    }
    open[v] = false;
    memo[v] = best;
    return best;
  }
}
