// Uses 10^12 for infinity, which a long route exceeds.
import java.io.*;
import java.util.*;

public class InfinityTooSmall {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        int[] head = new int[n + 1], next = new int[2 * m + 2], to = new int[2 * m + 2], cost = new int[m + 1];
        for (int i = 1; i <= m; i++) {
            to[2 * i] = nextInt();
            to[2 * i + 1] = nextInt();
            cost[i] = nextInt();
            for (int e = 2 * i; e <= 2 * i + 1; e++) {
                next[e] = head[to[e ^ 1]];
                head[to[e ^ 1]] = e;
            }
        }
        long[] d = new long[n + 1];
        Arrays.fill(d, 2, n + 1, (long) 1e12);
        TreeSet<Integer> open = new TreeSet<>((a, b) -> d[a] != d[b] ? Long.compare(d[a], d[b]) : a - b);
        open.add(1);
        while (!open.isEmpty()) {
            int v = open.pollFirst();
            for (int e = head[v]; e != 0; e = next[e]) {
                if (d[v] + cost[e / 2] >= d[to[e]]) continue;
                open.remove(to[e]);
                d[to[e]] = d[v] + cost[e / 2];
                open.add(to[e]);
            }
        }
        System.out.println(d[n]);
    }
}
