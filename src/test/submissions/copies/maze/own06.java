import java.util.*;
import java.io.*;

class Main {
    static final int INF = 1000000000;
    static int R, C, sx, sy, ex, ey;
    static int dx[] = {0, 0, 1, -1};
    static int dy[] = {1, -1, 0, 0};
    static char a[][];
    static int d[][][];

    public static void main(String[] args) {
        FastReader in = new FastReader();
        R = in.nextInt();
        C = in.nextInt();
        a = new char[R][C];
        d = new int[R][C][16];
        for (int i = 0; i < R; i++) {
            a[i] = in.next().toCharArray();
            for (int j = 0; j < C; j++) {
                if (a[i][j] == 'S') { sx = i; sy = j; }
                if (a[i][j] == 'E') { ex = i; ey = j; }
                for (int k = 0; k < 16; k++) d[i][j][k] = INF;
            }
        }
        solve();
        int best = INF;
        for (int k = 0; k < 16; k++) best = Math.min(best, d[ex][ey][k]);
        System.out.println(best == INF ? -1 : best);
    }

    static void solve() {
        Queue<Integer> q = new LinkedList<>();
        d[sx][sy][0] = 0;
        q.add(sx); q.add(sy); q.add(0);
        while (!q.isEmpty()) {
            int x = q.poll(), y = q.poll(), m = q.poll();
            for (int i = 0; i < 4; i++) {
                int nx = x + dx[i], ny = y + dy[i], nm = m;
                if (nx < 0 || nx >= R || ny < 0 || ny >= C || a[nx][ny] == '#') continue;
                int up = a[nx][ny] - 'A', low = a[nx][ny] - 'a';
                if (up >= 0 && up < 4 && (m & 1 << up) == 0) continue;
                if (low >= 0 && low < 4) nm |= 1 << low;
                if (d[nx][ny][nm] > d[x][y][m] + 1) {
                    d[nx][ny][nm] = d[x][y][m] + 1;
                    q.add(nx); q.add(ny); q.add(nm);
                }
            }
        }
    }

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
}
