import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

class Main {
    static class FastReader {
        BufferedReader br;
        StringTokenizer st;

        public FastReader() {
            br = new BufferedReader(new InputStreamReader(System.in));
        }

        String next() {
            while (st == null || !st.hasMoreElements()) {
                try {
                    st = new StringTokenizer(br.readLine());
                } catch (IOException e) {
                    e.printStackTrace();
                }
            }
            return st.nextToken();
        }

        int nextInt() { return Integer.parseInt(next()); }

        long nextLong() { return Long.parseLong(next()); }

        double nextDouble() { return Double.parseDouble(next()); }
    }

    static class Pair implements Comparable<Pair> {
        int i, j, mask, cost;
        Pair(int a, int b, int c, int d) {
            i = a; j = b; mask = c; cost = d;
        }
        public int compareTo(Pair o) {
            return cost - o.cost;
        }
    }

    public static void main(String[] args) {
        FastReader sc = new FastReader();
        int n = sc.nextInt();
        int m = sc.nextInt();
        char[][] arr = new char[n][m];
        for (int i = 0; i < n; i++) arr[i] = sc.next().toCharArray();
        PriorityQueue<Pair> pq = new PriorityQueue<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (arr[i][j] == 'S') pq.add(new Pair(i, j, 0, 0));
            }
        }
        boolean[][][] vis = new boolean[n][m][16];
        int ans = -1;
        // dijkstra
        while (pq.size() > 0) {
            Pair p = pq.remove();
            char ch = arr[p.i][p.j];
            if (ch == 'E') {
                ans = p.cost;
                break;
            }
            if (ch == '#' || vis[p.i][p.j][p.mask]) continue;
            vis[p.i][p.j][p.mask] = true;
            if (ch >= 65 && ch <= 68 && (p.mask & (1 << (ch - 65))) == 0) continue;
            if (ch >= 97) p.mask = p.mask | (1 << (ch - 97));
            if (p.i > 0) pq.add(new Pair(p.i - 1, p.j, p.mask, p.cost + 1));
            if (p.j > 0) pq.add(new Pair(p.i, p.j - 1, p.mask, p.cost + 1));
            if (p.i < n - 1) pq.add(new Pair(p.i + 1, p.j, p.mask, p.cost + 1));
            if (p.j < m - 1) pq.add(new Pair(p.i, p.j + 1, p.mask, p.cost + 1));
        }
        System.out.println(ans);
    }
}
