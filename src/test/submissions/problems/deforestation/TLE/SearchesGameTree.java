import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

// Right, but plays out every order of cuts.
public class SearchesGameTree {
  static void collect(
      List<List<Integer>> next, boolean[] cut, int vertex, int parent, List<Integer> standing) {
    for (int child : next.get(vertex)) {
      if (child == parent || cut[child]) continue;
      standing.add(child);
      collect(next, cut, child, vertex, standing);
    }
  }

  static boolean wins(List<List<Integer>> next, boolean[] cut) {
    List<Integer> standing = new ArrayList<>();
    collect(next, cut, 1, 0, standing);
    boolean result = false;
    for (int vertex : standing) {
      cut[vertex] = true;
      if (!wins(next, cut)) result = true;
      cut[vertex] = false;
    }
    return result;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      List<List<Integer>> next = new ArrayList<>();
      for (int i = 0; i <= n; i++) next.add(new ArrayList<>());
      for (int i = 1; i < n; i++) {
        int u = in.nextInt();
        int v = in.nextInt();
        next.get(u).add(v);
        next.get(v).add(u);
      }
      System.out.println(wins(next, new boolean[n + 1]) ? "Alice" : "Bob");
    }
  }
}
