import java.io.*;
import java.util.*;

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

    static int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        FastReader fr = new FastReader();
        int r = fr.nextInt(), c = fr.nextInt();
        String[] g = new String[r];
        Queue<int[]> q = new ArrayDeque<>();
        boolean[][][] seen = new boolean[r][c][1 << 4];
        for (int i = 0; i < r; i++) {
            g[i] = fr.next();
            int p = g[i].indexOf('S');
            if (p >= 0) {
                q.offer(new int[]{i, p, 0});
                seen[i][p][0] = true;
            }
        }
        int level = 0;
        while (!q.isEmpty()) {
            int size = q.size();
            level++;
            for (int s = 0; s < size; s++) {
                int[] now = q.poll();
                for (int[] dir : dirs) {
                    int a = now[0] + dir[0], b = now[1] + dir[1], k = now[2];
                    if (a >= 0 && a < r && b >= 0 && b < c && g[a].charAt(b) != '#') {
                        char x = g[a].charAt(b);
                        if (x == 'E') {
                            System.out.println(level);
                            return;
                        }
                        if (Character.isLowerCase(x)) {
                            k |= (1 << (x - 'a'));
                        } else if (x >= 'A' && x <= 'D') {
                            if (((k >> (x - 'A')) & 1) == 0) continue;
                        }
                        if (seen[a][b][k]) continue;
                        seen[a][b][k] = true;
                        q.offer(new int[]{a, b, k});
                    }
                }
            }
        }
        System.out.println(-1);
    }
}
