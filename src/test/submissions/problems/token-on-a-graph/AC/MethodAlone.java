import java.util.*;

/** Only the method, with the number of edges as a parameter too. */
class MethodAlone {
  static String tokenGame(int n, int m, int[][] edges) {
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
          mark[u] = -mark[v];
          queue.add(u);
        }
      }
    }
    return mark[1] > 0 ? "First" : mark[1] < 0 ? "Second" : "Draw";
  }
}
