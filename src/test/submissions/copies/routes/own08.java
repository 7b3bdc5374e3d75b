import java.io.BufferedReader;
import java.io.InputStreamReader;

/** Bellman-Ford, stopping when a round changes nothing. */
public class Main {
    private static final long UNREACHED = Long.MAX_VALUE / 4;
    private static long[] cost;
    private static int[] via;

    private static boolean relax(int a, int b, int w) {
        if (cost[a] == UNREACHED || cost[a] + w >= cost[b]) {
            return false;
        }
        cost[b] = cost[a] + w;
        via[b] = a;
        return true;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] first = reader.readLine().trim().split("\\s+");
        int nodes = Integer.parseInt(first[0]);
        int[][] edges = new int[Integer.parseInt(first[1])][3];
        for (int[] edge : edges) {
            String[] parts = reader.readLine().trim().split("\\s+");
            for (int j = 0; j < 3; j++) {
                edge[j] = Integer.parseInt(parts[j]);
            }
        }

        cost = new long[nodes + 1];
        via = new int[nodes + 1];
        for (int i = 2; i <= nodes; i++) {
            cost[i] = UNREACHED;
        }
        boolean changed;
        do {
            changed = false;
            for (int[] edge : edges) {
                changed |= relax(edge[0], edge[1], edge[2]);
                changed |= relax(edge[1], edge[0], edge[2]);
            }
        } while (changed);

        if (cost[nodes] == UNREACHED) {
            System.out.println(-1);
            return;
        }
        StringBuilder line = new StringBuilder().append(nodes);
        for (int k = via[nodes]; k != 0; k = via[k]) {
            line.insert(0, k + " ");
        }
        System.out.printf("%d%n%s%n", cost[nodes], line);
    }
}
