// Two deepest children. Bug: the old best depth is not moved to second place.
import java.util.*;

public class Main implements Runnable {
    List<List<Integer>> g = new ArrayList<>();
    int ans;

    int dfs(int v, int par) {
        int first = 0, second = 0;
        for (int u : g.get(v)) {
            if (u == par) continue;
            int d = dfs(u, v) + 1;
            if (d > first) first = d;
            else if (d > second) second = d;
        }
        ans = Math.max(ans, first + second);
        return first;
    }

    public void run() {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        for (int i = 0; i <= n; i++) g.add(new ArrayList<>());
        for (int i = 1; i < n; i++) {
            int u = in.nextInt(), v = in.nextInt();
            g.get(u).add(v);
            g.get(v).add(u);
        }
        dfs(1, 0);
        System.out.println(ans);
    }

    public static void main(String[] args) {
        new Thread(null, new Main(), "main", 1 << 26).start();
    }
}
