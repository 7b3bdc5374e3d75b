// Count reduced directions. Bug: abs on both parts merges slopes k and -k.
import java.util.*;

public class Main {
    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), ans = 1;
        int[] x = new int[n], y = new int[n];
        for (int i = 0; i < n; i++) {
            x[i] = in.nextInt();
            y[i] = in.nextInt();
            Map<List<Integer>, Integer> cnt = new HashMap<>();
            for (int j = 0; j < i; j++) {
                int dx = Math.abs(x[i] - x[j]), dy = Math.abs(y[i] - y[j]), g = gcd(dx, dy);
                ans = Math.max(ans, 1 + cnt.merge(List.of(dx / g, dy / g), 1, Integer::sum));
            }
        }
        System.out.println(ans);
    }
}
