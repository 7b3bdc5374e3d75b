// Count the strongly connected components of a directed graph.
// Input: n m, then m distinct edges u v, u != v.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        boolean[][] r = new boolean[n][n];
        while (m-- > 0) r[in.nextInt() - 1][in.nextInt() - 1] = true;
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) r[i][j] |= r[i][k] && r[k][j];
        int ans = 0;
        for (int i = 0; i < n; i++) {
            boolean first = true;
            for (int j = 0; j < i; j++) if (r[i][j] && r[j][i]) first = false;
            if (first) ans++;
        }
        System.out.println(ans);
    }
}
