// Kosaraju. Bug: the second pass uses increasing finish time on the original graph.
import java.util.*;

public class Main {
    static List<List<Integer>> g = new ArrayList<>();
    static boolean[] seen;

    static void dfs(int v, List<Integer> out) {
        seen[v] = true;
        for (int u : g.get(v)) if (!seen[u]) dfs(u, out);
        out.add(v);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int i = 0; i <= n; i++) g.add(new ArrayList<>());
        while (m-- > 0) g.get(in.nextInt()).add(in.nextInt());
        List<Integer> order = new ArrayList<>();
        seen = new boolean[n + 1];
        for (int v = 1; v <= n; v++) if (!seen[v]) dfs(v, order);
        seen = new boolean[n + 1];
        int ans = 0;
        for (int v : order)
            if (!seen[v]) {
                ans++;
                dfs(v, new ArrayList<>());
            }
        System.out.println(ans);
    }
}
