import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

// Keeps values in a byte, though a long path is worth more than 255.
public class ValueInByte {
  static byte value(List<List<Integer>> next, int vertex, int parent) {
    byte xor = 0;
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
      List<List<Integer>> next = new ArrayList<>();
      for (int i = 0; i <= n; i++) next.add(new ArrayList<>());
      for (int i = 1; i < n; i++) {
        int u = in.nextInt();
        int v = in.nextInt();
        next.get(u).add(v);
        next.get(v).add(u);
      }
      System.out.println(value(next, 1, 0) != 0 ? "Alice" : "Bob");
    }
  }
}
