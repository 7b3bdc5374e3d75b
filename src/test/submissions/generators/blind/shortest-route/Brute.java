// Shortest distance from 1 to n in a simple connected undirected graph.
// Input: n m, then m edges u v w, w >= 1.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] es = new int[m][];
        for (int i = 0; i < m; i++) es[i] = new int[] {in.nextInt(), in.nextInt(), in.nextInt()};
        long[] d = new long[n + 1];
        Arrays.fill(d, (long) 1e18);
        d[1] = 0;
        for (int it = 0; it < n; it++)
            for (int[] e : es) {
                d[e[0]] = Math.min(d[e[0]], d[e[1]] + e[2]);
                d[e[1]] = Math.min(d[e[1]], d[e[0]] + e[2]);
            }
        System.out.println(d[n]);
    }
}
