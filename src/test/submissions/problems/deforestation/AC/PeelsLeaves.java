import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

// Parses by line, and peels leaves towards the root without recursion.
public class PeelsLeaves {

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int games = Integer.parseInt(in.readLine());
    while (games-- > 0) {
      int n = Integer.parseInt(in.readLine());
      int[] degree = new int[n + 1];
      int[] neighbours = new int[n + 1];
      int[] value = new int[n + 1];
      for (int i = 1; i < n; i++) {
        String[] words = in.readLine().split(" ");
        int u = Integer.parseInt(words[0]);
        int v = Integer.parseInt(words[1]);
        degree[u]++;
        degree[v]++;
        neighbours[u] ^= v;
        neighbours[v] ^= u;
      }
      for (int i = 2; i <= n; i++) {
        int leaf = i;
        while (leaf != 1 && degree[leaf] == 1) {
          int parent = neighbours[leaf];
          value[parent] ^= value[leaf] + 1;
          neighbours[parent] ^= leaf;
          degree[leaf]--;
          degree[parent]--;
          leaf = parent;
        }
      }
      System.out.println(value[1] != 0 ? "Alice" : "Bob");
    }
  }
}
