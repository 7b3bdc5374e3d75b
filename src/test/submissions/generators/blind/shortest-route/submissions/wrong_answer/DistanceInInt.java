// Adds distances in int, which overflows on a route of a few heavy edges.
import java.io.*;
import java.util.*;

public class DistanceInInt {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        ArrayList<int[]>[] adj = new ArrayList[n];
        for (int i = 0; i < n; i++) adj[i] = new ArrayList<>();
        for (int i = 0; i < m; i++) {
            int x = nextInt() - 1, y = nextInt() - 1, z = nextInt();
            adj[x].add(new int[] {y, z});
            adj[y].add(new int[] {x, z});
        }
        boolean[] visited = new boolean[n];
        PriorityQueue<int[]> pq = new PriorityQueue<>(Comparator.comparingInt(a -> a[1]));
        int[] cur = {0, 0};
        while (cur[0] != n - 1) {
            if (!visited[cur[0]]) {
                visited[cur[0]] = true;
                for (int[] e : adj[cur[0]]) if (!visited[e[0]]) pq.add(new int[] {e[0], cur[1] + e[1]});
            }
            cur = pq.poll();
        }
        System.out.println(cur[1]);
    }
}
