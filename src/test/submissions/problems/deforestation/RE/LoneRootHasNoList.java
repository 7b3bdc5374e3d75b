import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

// Builds lists from the edges, so a tree of one vertex has none for its root.
public class LoneRootHasNoList {
  static int value(Map<Integer, List<Integer>> next, int vertex, int parent) {
    int xor = 0;
    for (int child : next.get(vertex)) {
      if (child != parent) xor ^= value(next, child, vertex) + 1;
    }
    return xor;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      Map<Integer, List<Integer>> next = new HashMap<>();
      for (int i = 1; i < n; i++) {
        int u = in.nextInt();
        int v = in.nextInt();
        next.computeIfAbsent(u, key -> new ArrayList<>()).add(v);
        next.computeIfAbsent(v, key -> new ArrayList<>()).add(u);
      }
      System.out.println(value(next, 1, 0) != 0 ? "Alice" : "Bob");
    }
  }
}
