// Pick the most pairwise disjoint half-open intervals [l, r).
// Input: n, then n lines l r, 0 <= l < r < 200.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] l = new int[n], r = new int[n], best = new int[201];
        for (int i = 0; i < n; i++) {
            l[i] = in.nextInt();
            r[i] = in.nextInt();
        }
        for (int t = 1; t <= 200; t++)
            for (int i = 0; i < n; i++)
                if (r[i] <= t) best[t] = Math.max(best[t], best[l[i]] + 1);
        System.out.println(best[200]);
    }
}
