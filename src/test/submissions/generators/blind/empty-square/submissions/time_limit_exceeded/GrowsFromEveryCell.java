// Grows a square from side 0 at every cell, which is far too slow on an open grid.
import java.io.*;
import java.util.*;

public class GrowsFromEveryCell {
    static char[][] a;

    static boolean canGrow(int r, int c, int k) {
        if (r + k >= a.length || c + k >= a[0].length) return false;
        for (int d = 0; d <= k; d++) if (a[r + k][c + d] == '#' || a[r + d][c + k] == '#') return false;
        return true;
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), ans = 0;
        a = new char[n][];
        for (int i = 0; i < n; i++) a[i] = sc.next().toCharArray();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                int k = 0;
                while (canGrow(r, c, k)) k++;
                ans = Math.max(ans, k);
            }
        }
        System.out.println(ans);
    }
}
