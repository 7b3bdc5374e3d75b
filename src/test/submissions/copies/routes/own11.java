import java.util.*;

public class Main {
    private record Edge(int target, int weight) { }

    private record Entry(long dist, int vertex) implements Comparable<Entry> {
        public int compareTo(Entry that) {
            return Long.compare(this.dist, that.dist);
        }
    }

    private final List<List<Edge>> adjacency = new ArrayList<>();
    private final long[] distTo;
    private final int[] edgeTo;

    private Main(int vertexCount) {
        distTo = new long[vertexCount];
        edgeTo = new int[vertexCount];
        for (int v = 0; v < vertexCount; v++) {
            adjacency.add(new ArrayList<>());
            distTo[v] = Long.MAX_VALUE;
            edgeTo[v] = -1;
        }
    }

    private void addEdge(int u, int v, int weight) {
        adjacency.get(u).add(new Edge(v, weight));
        adjacency.get(v).add(new Edge(u, weight));
    }

    private void run() {
        PriorityQueue<Entry> pq = new PriorityQueue<>();
        distTo[0] = 0;
        pq.offer(new Entry(0, 0));
        while (!pq.isEmpty()) {
            Entry top = pq.poll();
            if (top.dist() != distTo[top.vertex()]) {
                continue; // stale entry
            }
            for (Edge edge : adjacency.get(top.vertex())) {
                long newDist = top.dist() + edge.weight();
                if (newDist < distTo[edge.target()]) {
                    distTo[edge.target()] = newDist;
                    edgeTo[edge.target()] = top.vertex();
                    pq.offer(new Entry(newDist, edge.target()));
                }
            }
        }
    }

    private void report(int target) {
        if (distTo[target] == Long.MAX_VALUE) {
            System.out.println(-1);
            return;
        }
        Deque<Integer> path = new ArrayDeque<>();
        for (int v = target; v >= 0; v = edgeTo[v]) {
            path.push(v + 1);
        }
        StringJoiner joiner = new StringJoiner(" ");
        path.forEach(v -> joiner.add(v.toString()));
        System.out.println(distTo[target]);
        System.out.println(joiner);
    }

    public static void main(String[] args) {
        try (Scanner scanner = new Scanner(System.in)) {
            int n = scanner.nextInt();
            Main solver = new Main(n);
            for (int remaining = scanner.nextInt(); remaining > 0; remaining--) {
                solver.addEdge(scanner.nextInt() - 1, scanner.nextInt() - 1, scanner.nextInt());
            }
            solver.run();
            solver.report(n - 1);
        }
    }
}
