// For each test, count pairs i < j with a[i] = a[j].
// Input: t, then per test n and a[1..n], 1 <= a[i] <= n.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        while (t-- > 0) {
            int n = in.nextInt(), ans = 0;
            int[] a = new int[n];
            for (int i = 0; i < n; i++) a[i] = in.nextInt();
            for (int i = 0; i < n; i++)
                for (int j = i + 1; j < n; j++)
                    if (a[i] == a[j]) ans++;
            System.out.println(ans);
        }
    }
}
