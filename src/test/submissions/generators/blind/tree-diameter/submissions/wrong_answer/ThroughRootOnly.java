// Adds the two deepest branches of vertex 1, though the longest path may avoid it.
import java.io.*;
import java.util.*;

public class ThroughRootOnly {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        ArrayList<Integer>[] adj = new ArrayList[n + 1];
        Arrays.setAll(adj, i -> new ArrayList<>());
        for (int i = 1; i < n; i++) {
            int a = sc.nextInt(), b = sc.nextInt();
            adj[a].add(b);
            adj[b].add(a);
        }
        int[] deepest = new int[n + 1];
        for (int child : adj[1]) {
            Queue<int[]> q = new LinkedList<>();
            q.add(new int[] {child, 1, 1});
            while (!q.isEmpty()) {
                int[] c = q.poll();
                deepest[child] = c[2];
                for (int w : adj[c[0]]) if (w != c[1]) q.add(new int[] {w, c[0], c[2] + 1});
            }
        }
        Arrays.sort(deepest);
        System.out.println(deepest[n] + deepest[n - 1]);
    }
}
