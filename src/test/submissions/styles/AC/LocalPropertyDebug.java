import java.util.*;

public class LocalPropertyDebug {
    static final boolean LOCAL = System.getProperty("ONLINE_JUDGE") == null;
    static final int MOD = 1_000_000_007;

    static void dbg(Object... o) {
        if (LOCAL) System.err.println(Arrays.deepToString(o));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int tc = 1; tc <= t; tc++) {
            int[] a = new int[sc.nextInt()];
            Arrays.setAll(a, i -> sc.nextInt());
            int x = 0;
            for (int v : a) x ^= v;
            dbg(tc, a, x);
            System.out.println(x > 0 ? "First" : "Second");
        }
    }
}
