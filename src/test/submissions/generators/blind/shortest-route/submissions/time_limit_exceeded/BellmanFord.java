// Sweeps all edges until nothing changes, which is quadratic on a long path.
import java.io.*;
import java.util.*;

public class BellmanFord {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[][] list = new int[nextInt()][];
        for (int i = 0; i < list.length; i++) list[i] = new int[] {nextInt(), nextInt(), nextInt()};
        long[] dist = new long[n + 1];
        Arrays.fill(dist, Long.MAX_VALUE / 2);
        dist[1] = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int[] e : list) {
                for (int s = 0; s < 2; s++) {
                    if (dist[e[s]] + e[2] < dist[e[1 - s]]) {
                        dist[e[1 - s]] = dist[e[s]] + e[2];
                        changed = true;
                    }
                }
            }
        }
        System.out.println(dist[n]);
    }
}
