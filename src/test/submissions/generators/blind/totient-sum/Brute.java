// Print the sum of Euler's phi(a[i]).
// Input: n, then a[1..n], 1 <= a[i] <= 100000.
import java.util.*;

public class Brute {
    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long ans = 0;
        while (n-- > 0) {
            int a = in.nextInt();
            for (int k = 1; k <= a; k++) if (gcd(a, k) == 1) ans++;
        }
        System.out.println(ans);
    }
}
