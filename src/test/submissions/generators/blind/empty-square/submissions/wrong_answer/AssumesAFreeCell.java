// The binary search starts at 1, so a grid of walls gives 1.
import java.io.*;
import java.util.*;

public class AssumesAFreeCell {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[][] p = new int[n + 1][m + 1];
        for (int i = 0; i < n; i++) {
            String s = sc.next();
            for (int j = 0; j < m; j++) p[i + 1][j + 1] = p[i][j + 1] + p[i + 1][j] - p[i][j] + (s.charAt(j) == '#' ? 1 : 0);
        }
        int lo = 1, hi = Math.min(n, m);
        while (lo < hi) {
            int k = (lo + hi + 1) / 2;
            boolean ok = false;
            for (int i = k; i <= n; i++) {
                for (int j = k; j <= m; j++) ok |= p[i][j] - p[i - k][j] - p[i][j - k] + p[i - k][j - k] == 0;
            }
            if (ok) lo = k;
            else hi = k - 1;
        }
        System.out.println(lo);
    }
}
