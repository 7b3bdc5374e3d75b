// Dijkstra's algorithm with a heap and long distances.
import java.io.*;
import java.util.*;

public class Reference {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        List<List<int[]>> edges = new ArrayList<>();
        for (int v = 0; v <= n; v++) edges.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            int u = nextInt(), v = nextInt(), w = nextInt();
            edges.get(u).add(new int[] {v, w});
            edges.get(v).add(new int[] {u, w});
        }
        long[] distance = new long[n + 1];
        Arrays.fill(distance, Long.MAX_VALUE);
        distance[1] = 0;
        PriorityQueue<long[]> heap = new PriorityQueue<>((a, b) -> Long.compare(a[0], b[0]));
        heap.add(new long[] {0, 1});
        while (!heap.isEmpty()) {
            long[] top = heap.poll();
            int u = (int) top[1];
            if (top[0] > distance[u]) continue;
            for (int[] edge : edges.get(u)) {
                long through = top[0] + edge[1];
                if (through < distance[edge[0]]) {
                    distance[edge[0]] = through;
                    heap.add(new long[] {through, edge[0]});
                }
            }
        }
        System.out.println(distance[n]);
    }
}
