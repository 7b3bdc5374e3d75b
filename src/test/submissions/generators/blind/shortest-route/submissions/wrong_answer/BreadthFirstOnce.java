// Relaxes edges in breadth-first order, and never queues a vertex again when it improves.
import java.io.*;
import java.util.*;

public class BreadthFirstOnce {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        List<int[]>[] g = new List[n + 1];
        Arrays.setAll(g, i -> new LinkedList<>());
        for (int i = 0; i < m; i++) {
            int u = sc.nextInt(), v = sc.nextInt(), w = sc.nextInt();
            g[u].add(new int[] {v, w});
            g[v].add(new int[] {u, w});
        }
        long[] best = new long[n + 1];
        Arrays.fill(best, Long.MAX_VALUE);
        best[1] = 0;
        Queue<Integer> q = new ArrayDeque<>(List.of(1));
        while (!q.isEmpty()) {
            int u = q.remove();
            for (int[] e : g[u]) {
                if (best[e[0]] == Long.MAX_VALUE) q.add(e[0]);
                best[e[0]] = Math.min(best[e[0]], best[u] + e[1]);
            }
        }
        System.out.println(best[n]);
    }
}
