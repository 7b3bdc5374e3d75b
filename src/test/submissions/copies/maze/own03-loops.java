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
        int i = 0;
        while (r > i) {
            g[i] = fr.next();
            int p = g[i].indexOf('S');
            if (!(p < 0)) {
                q.offer(new int[]{i, p, 0});
                seen[i][p][0] = true;
            }
            i += 1;
        }
        for (int level = 0; !q.isEmpty(); ) {
            int size = q.size();
            level += 1;
            int s = 0;
            while (size > s) {
                int[] now = q.poll();
                for (int e = 0; e < dirs.length; e += 1) {
                    int a = now[0] + dirs[e][0], b = now[1] + dirs[e][1], k = now[2];
                    if (a < 0 || a >= r || b < 0 || b >= c || g[a].charAt(b) == '#') continue;
                    char x = g[a].charAt(b);
                    if ('E' == x) {
                        System.out.println(level);
                        return;
                    }
                    if (!Character.isLowerCase(x)) {
                        if (!(x < 'A' || x > 'D')) {
                            if (((k >> (x - 'A')) & 1) != 1) continue;
                        }
                    } else {
                        k = k | (1 << (x - 'a'));
                    }
                    if (!seen[a][b][k]) {
                        seen[a][b][k] = true;
                        q.offer(new int[]{a, b, k});
                    }
                }
                s += 1;
            }
        }
        System.out.println(-1);
    }
}
