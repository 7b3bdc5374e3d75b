// Always peels one round of leaves, which is wrong for n = 2.
import java.io.*;
import java.util.*;

public class PeelsAtLeastOnce {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[] deg = new int[n + 1], xor = new int[n + 1];
        for (int i = 1; i < n; i++) {
            int u = nextInt(), v = nextInt();
            deg[u]++;
            deg[v]++;
            xor[u] ^= v;
            xor[v] ^= u;
        }
        List<Integer> leaves = new ArrayList<>();
        for (int v = 1; v <= n; v++) if (deg[v] == 1) leaves.add(v);
        int left = n, rounds = 0;
        do {
            List<Integer> fresh = new ArrayList<>();
            for (int v : leaves) {
                xor[xor[v]] ^= v;
                if (--deg[xor[v]] == 1) fresh.add(xor[v]);
            }
            left -= leaves.size();
            leaves = fresh;
            rounds++;
        } while (left > 2);
        System.out.println(2 * rounds + (left == 2 ? 1 : 0));
    }
}
