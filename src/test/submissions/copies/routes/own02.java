import java.io.*;
import java.util.*;

public class Main {
    static final long INF = (long) 1e18;
    static int n, m;
    static ArrayList<Node>[] adj;
    static long[] d;
    static int[] parent;

    static class Node implements Comparable<Node> {
        int id;
        long cost;
        Node(int id, long cost) {
            this.id = id;
            this.cost = cost;
        }
        @Override
        public int compareTo(Node o) {
            return Long.compare(cost, o.cost);
        }
    }

    static void readInput() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        adj = new ArrayList[n + 1];
        for (int i = 1; i <= n; i++) adj[i] = new ArrayList<>();
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            long c = Long.parseLong(st.nextToken());
            adj[a].add(new Node(b, c));
            adj[b].add(new Node(a, c));
        }
    }

    static void dijkstra(int start) {
        d = new long[n + 1];
        parent = new int[n + 1];
        boolean[] visited = new boolean[n + 1];
        Arrays.fill(d, INF);
        PriorityQueue<Node> queue = new PriorityQueue<>();
        queue.offer(new Node(start, 0));
        d[start] = 0;
        while (!queue.isEmpty()) {
            Node now = queue.poll();
            if (visited[now.id]) continue;
            visited[now.id] = true;
            for (Node next : adj[now.id]) {
                long cost = now.cost + next.cost;
                if (d[next.id] > cost) {
                    d[next.id] = cost;
                    parent[next.id] = now.id;
                    queue.offer(new Node(next.id, cost));
                }
            }
        }
    }

    static String buildPath() {
        Stack<Integer> stack = new Stack<>();
        int x = n;
        while (x != 0) {
            stack.push(x);
            x = parent[x];
        }
        StringBuilder sb = new StringBuilder();
        while (!stack.isEmpty()) sb.append(stack.pop()).append(' ');
        return sb.toString().trim();
    }

    public static void main(String[] args) throws IOException {
        readInput();
        dijkstra(1);
        if (d[n] == INF) {
            System.out.println("-1");
        } else {
            System.out.println(d[n]);
            System.out.println(buildPath());
        }
    }
}
