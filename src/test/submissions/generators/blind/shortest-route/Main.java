// Dijkstra. Bug: marks a vertex as done when pushed, not when popped.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int ni() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    record Edge(int to, int w) {}

    public static void main(String[] args) throws IOException {
        int n = ni(), m = ni();
        List<List<Edge>> g = new ArrayList<>();
        for (int i = 0; i <= n; i++) g.add(new ArrayList<>());
        while (m-- > 0) {
            int u = ni(), v = ni(), w = ni();
            g.get(u).add(new Edge(v, w));
            g.get(v).add(new Edge(u, w));
        }
        long[] d = new long[n + 1];
        boolean[] done = new boolean[n + 1];
        PriorityQueue<Integer> pq = new PriorityQueue<>((a, b) -> Long.compare(d[a], d[b]));
        pq.add(1);
        done[1] = true;
        while (!pq.isEmpty()) {
            int v = pq.poll();
            for (Edge e : g.get(v)) {
                if (done[e.to]) continue;
                done[e.to] = true;
                d[e.to] = d[v] + e.w;
                pq.add(e.to);
            }
        }
        System.out.println(d[n]);
    }
}
