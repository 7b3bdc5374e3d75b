import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

// Assumes that one end of each edge is already joined to the root.
public class EdgesComeTopDown {
  static int value(List<List<Integer>> next, int vertex, int parent) {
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
      boolean[] joined = new boolean[n + 1];
      joined[1] = true;
      List<List<Integer>> next = new ArrayList<>();
      for (int i = 0; i <= n; i++) next.add(new ArrayList<>());
      for (int i = 1; i < n; i++) {
        int u = in.nextInt();
        int v = in.nextInt();
        if (joined[u]) next.get(u).add(v);
        else next.get(v).add(u);
        joined[u] = true;
        joined[v] = true;
      }
      System.out.println(value(next, 1, 0) != 0 ? "Alice" : "Bob");
    }
  }
}
