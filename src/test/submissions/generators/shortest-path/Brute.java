import java.util.*;

/** The shortest directed path from 1 to n, or -1. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] edges = new int[m][];
        for (int i = 0; i < m; i++) edges[i] = new int[] {in.nextInt(), in.nextInt(), in.nextInt()};
        int[] d = new int[n + 1];
        Arrays.fill(d, 1000000);
        d[1] = 0;
        for (int i = 0; i < n; i++) for (int[] e : edges) d[e[1]] = Math.min(d[e[1]], d[e[0]] + e[2]);
        System.out.println(d[n] == 1000000 ? -1 : d[n]);
    }
}
