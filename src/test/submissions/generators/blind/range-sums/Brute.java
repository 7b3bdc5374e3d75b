// Point assignments and range sums.
// Input: n q, a[1..n], then q lines: "1 i x" sets a[i] = x, "2 l r" prints the sum of a[l..r].
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), q = in.nextInt();
        long[] a = new long[n + 1];
        for (int i = 1; i <= n; i++) a[i] = in.nextLong();
        while (q-- > 0) {
            int t = in.nextInt(), x = in.nextInt(), y = in.nextInt();
            if (t == 1) a[x] = y;
            else System.out.println(Arrays.stream(a, x, y + 1).sum());
        }
    }
}
