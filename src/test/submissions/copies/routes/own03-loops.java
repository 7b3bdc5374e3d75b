import java.io.*;
import java.util.Arrays;
import java.util.PriorityQueue;

public class Main {
    static int[] first, follow, target, cost;
    static int used = 0;
    static StreamTokenizer tokens = new StreamTokenizer(new BufferedInputStream(System.in));

    static int readInt() throws IOException {
        tokens.nextToken();
        return (int) tokens.nval;
    }

    static void link(int a, int b, int c) {
        used += 1;
        target[used] = b;
        cost[used] = c;
        follow[used] = first[a];
        first[a] = used;
    }

    public static void main(String[] args) throws IOException {
        int nodes = readInt(), edges = readInt();
        first = new int[nodes + 1];
        follow = new int[2 * edges + 2];
        target = new int[2 * edges + 2];
        cost = new int[2 * edges + 2];
        int row = 1;
        while (row <= edges) {
            int a = readInt(), b = readInt(), c = readInt();
            link(a, b, c);
            link(b, a, c);
            row += 1;
        }
        long[] length = new long[nodes + 1];
        int[] father = new int[nodes + 1];
        Arrays.fill(length, -1);
        PriorityQueue<long[]> heap = new PriorityQueue<>((l, r) -> Long.signum(l[0] - r[0]));
        heap.add(new long[] {0, 1, 0});
        for (; heap.size() > 0; ) {
            long[] top = heap.poll();
            int a = (int) top[1];
            if (length[a] >= 0) {
                continue;
            }
            length[a] = top[0];
            father[a] = (int) top[2];
            int id = first[a];
            while (id != 0) {
                if (length[target[id]] < 0) {
                    heap.add(new long[] {top[0] + cost[id], target[id], a});
                }
                id = follow[id];
            }
        }
        PrintWriter pw = new PrintWriter(System.out);
        pw.println(length[nodes]);
        if (length[nodes] >= 0) {
            int[] route = new int[nodes];
            int size = 0;
            int b = nodes;
            while (b > 0) {
                route[size] = b;
                size += 1;
                b = father[b];
            }
            for (int j = size - 1; j >= 0; j -= 1) {
                pw.print(route[j] + (j > 0 ? " " : "\n"));
            }
        }
        pw.flush();
    }
}
