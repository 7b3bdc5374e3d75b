import java.util.*;

public class Gen {
    static Random rnd;

    static int rand(int lo, int hi) {
        return lo + rnd.nextInt(hi - lo + 1);
    }

    public static void main(String[] args) {
        rnd = new Random(Long.parseLong(args[0]));
        int n = rand(2, 25);
        int m = rand(n - 1, Math.min(60, n * (n - 1) / 2));
        boolean[][] used = new boolean[n + 1][n + 1];
        System.out.println(n + " " + m);
        for (int v = 2; v <= n; v++) {
            int u = rand(1, v - 1);
            used[u][v] = used[v][u] = true;
            System.out.println(u + " " + v + " " + rand(1, 100));
        }
        for (int i = n - 1; i < m; i++) {
            int u, v;
            do {
                u = rand(1, n);
                v = rand(1, n);
            } while (u == v || used[u][v]);
            used[u][v] = used[v][u] = true;
            System.out.println(u + " " + v + " " + rand(1, 100));
        }
    }
}
