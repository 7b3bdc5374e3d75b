import java.io.*;
import java.util.*;

class Main {
    static int n, m;
    static char[][] map;
    static int[][][] dist;
    static ArrayDeque<int[]> q = new ArrayDeque<>();

    static void read() throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] first = in.readLine().trim().split(" ");
        n = Integer.parseInt(first[0]);
        m = Integer.parseInt(first[1]);
        map = new char[n][];
        for (int i = 0; i < n; i++)
            map[i] = in.readLine().toCharArray();
    }

    static void visit(int x, int y, int mask, int d) {
        if (x < 0 || x >= n) return;
        if (y < 0 || y >= m) return;
        if (map[x][y] == '#') return;
        int door = "ABCD".indexOf(map[x][y]);
        int key = "abcd".indexOf(map[x][y]);
        if (door != -1 && (mask >> door) % 2 == 0) return;
        if (key != -1) mask = mask | (1 << key);
        if (dist[mask][x][y] != -1) return;
        dist[mask][x][y] = d;
        q.addLast(new int[]{x, y, mask});
    }

    static void init() {
        dist = new int[16][n][m];
        for (int[][] layer : dist)
            for (int[] row : layer)
                Arrays.fill(row, -1);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (map[i][j] == 'S')
                    visit(i, j, 0, 0);
    }

    public static void main(String[] args) throws IOException {
        read();
        init();
        int answer = -1;
        while (q.size() > 0) {
            int[] t = q.removeFirst();
            int x = t[0];
            int y = t[1];
            int mask = t[2];
            int d = dist[mask][x][y];
            if (map[x][y] == 'E') {
                answer = d;
                break;
            }
            visit(x + 1, y, mask, d + 1);
            visit(x - 1, y, mask, d + 1);
            visit(x, y + 1, mask, d + 1);
            visit(x, y - 1, mask, d + 1);
        }
        System.out.println(answer);
    }
}
