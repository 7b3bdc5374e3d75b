import java.util.*;

/** A tree's diameter. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), best = 0;
        int[][] d = new int[n][n];
        for (int i = 0; i < n; i++) { Arrays.fill(d[i], 1000); d[i][i] = 0; }
        for (int i = 1; i < n; i++) { int a = in.nextInt() - 1, b = in.nextInt() - 1; d[a][b] = d[b][a] = 1; }
        for (int k = 0; k < n; k++) for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
        for (int[] row : d) for (int x : row) best = Math.max(best, x);
        System.out.println(best);
    }
}
