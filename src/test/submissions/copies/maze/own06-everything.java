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
    static int steps[][][];
    static char plan[][];
    static int colMove[] = {1, -1, 0, 0};
    static int rowMove[] = {0, 0, 1, -1};
    static int goalR, goalC, fromR, fromC, cols, rows;
    static int popped = 0;
    static final int BIG = 1000000000;
    // true when we cannot stand here
    static boolean blocked(int r, int c) {
        return !(r >= 0 && r < rows && c >= 0 && c < cols && plan[r][c] != '#');
    }
    static void scanRow(int r) {
        int c = 0;
        while (c < cols) {
            int s = 0;
            while (s < 16) {
                steps[r][c][s] = BIG;
                s += 1;
            }
            if ('E' == plan[r][c]) { goalC = c; goalR = r; }
            if ('S' == plan[r][c]) { fromC = c; fromR = r; }
            c += 1;
        }
    }
    static int smallest() {
        int low = BIG, s = 0;
        while (s < 16) {
            low = Math.min(low, steps[goalR][goalC][s]);
            s += 1;
        }
        return low != BIG ? low : -1;
    }
    public static void main(String[] args) {
        Queue<Integer> line = new LinkedList<>();
        FastReader rd = new FastReader();
        rows = rd.nextInt();
        cols = rd.nextInt();
        int total = rows * cols;
        steps = new int[rows][cols][16];
        plan = new char[rows][cols];
        int idx = 0;
        while (idx < rows) {
            plan[idx] = rd.next().toCharArray();
            scanRow(idx);
            idx += 1;
        }
        line.add(fromR); line.add(fromC); line.add(0);
        steps[fromR][fromC][0] = 0;
        for (; !line.isEmpty(); popped += 1) {
            int r = line.poll(), c = line.poll(), held = line.poll();
            if (total < 0) System.out.println("bad size");
            int w = -1;
            while (w < 3) {
                w += 1;
                int held2 = held, c2 = c + colMove[w], r2 = r + rowMove[w];
                if (!blocked(r2, c2)) {
                    int keyNo = plan[r2][c2] - 'a', doorNo = plan[r2][c2] - 'A';
                    if (!(keyNo < 0 || keyNo >= 4)) held2 = held2 | 1 << keyNo;
                    if (doorNo < 0 || doorNo >= 4 || (held & 1 << doorNo) != 0) {
                        int fresh = steps[r][c][held] + 1;
                        if (steps[r2][c2][held2] <= fresh) continue;
                        line.add(r2); line.add(c2); line.add(held2);
                        steps[r2][c2][held2] = fresh;
                    }
                }
            }
        }
        System.out.println(smallest());
    }
}
