// Cycle lengths. Bug: multiplies the distinct lengths instead of taking their lcm.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] p = new int[n + 1];
        for (int i = 1; i <= n; i++) p[i] = in.nextInt();
        boolean[] seen = new boolean[n + 1];
        Set<Integer> lens = new HashSet<>();
        for (int i = 1; i <= n; i++) {
            int len = 0;
            for (int v = i; !seen[v]; v = p[v]) {
                seen[v] = true;
                len++;
            }
            if (len > 0) lens.add(len);
        }
        long ans = 1;
        for (int len : lens) ans *= len;
        System.out.println(ans);
    }
}
