// Print the number of edges on the longest path of a tree.
// Input: n, then n-1 edges u v, 1-based.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] d = new int[n][n];
        for (int i = 0; i < n; i++) {
            Arrays.fill(d[i], 1000000);
            d[i][i] = 0;
        }
        for (int i = 1; i < n; i++) {
            int u = in.nextInt() - 1, v = in.nextInt() - 1;
            d[u][v] = d[v][u] = 1;
        }
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
        int ans = 0;
        for (int[] row : d) for (int x : row) ans = Math.max(ans, x);
        System.out.println(ans);
    }
}
