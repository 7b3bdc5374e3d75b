import java.util.*;
import java.io.*;

class Main {
    static ArrayDeque<int[]> pending = new ArrayDeque<>();
    static int[][][] cost;
    static int width, height;
    static char[][] field;

    public static void main(String[] args) throws IOException {
        int res = -1;
        load();
        prepare();
        while (pending.size() > 0) {
            int[] item = pending.removeFirst();
            int owned = item[2];
            int c = item[1];
            int r = item[0];
            int len = cost[owned][r][c];
            if (field[r][c] == 'E') {
                res = len;
                break;
            }
            push(r, c - 1, owned, len + 1);
            push(r - 1, c, owned, len + 1);
            push(r, c + 1, owned, len + 1);
            push(r + 1, c, owned, len + 1);
        }
        System.out.println(res);
    }

    static void prepare() {
        cost = new int[16][height][width];
        for (int[][] plane : cost)
            for (int[] strip : plane)
                Arrays.fill(strip, -1);
        for (int r = 0; r < height; r++)
            for (int c = 0; c < width; c++)
                if (field[r][c] == 'S')
                    push(r, c, 0, 0);
    }

    static void push(int r, int c, int owned, int len) {
        if (c < 0 || c >= width) return;
        if (r < 0 || r >= height) return;
        int pickup = "abcd".indexOf(field[r][c]);
        int gate = "ABCD".indexOf(field[r][c]);
        if (pickup != -1) owned = owned | (1 << pickup);
        if (field[r][c] == '#') return;
        if (gate != -1 && (owned >> gate) % 2 == 0) return;
        if (cost[owned][r][c] != -1) return;
        pending.addLast(new int[]{r, c, owned});
        cost[owned][r][c] = len;
    }

    static void load() throws IOException {
        BufferedReader rd = new BufferedReader(new InputStreamReader(System.in));
        String[] header = rd.readLine().trim().split(" ");
        width = Integer.parseInt(header[1]);
        height = Integer.parseInt(header[0]);
        field = new char[height][];
        for (int r = 0; r < height; r++)
            field[r] = rd.readLine().toCharArray();
    }
}
