// Print the largest number of points on one line.
// Input: n >= 2, then n distinct points x y.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), ans = 0;
        long[] x = new long[n], y = new long[n];
        for (int i = 0; i < n; i++) {
            x[i] = in.nextLong();
            y[i] = in.nextLong();
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < i; j++) {
                int c = 0;
                for (int k = 0; k < n; k++)
                    if ((x[j] - x[i]) * (y[k] - y[i]) == (y[j] - y[i]) * (x[k] - x[i])) c++;
                ans = Math.max(ans, c);
            }
        System.out.println(ans);
    }
}
