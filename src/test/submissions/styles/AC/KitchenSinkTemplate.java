import static java.lang.Math.*;
import static java.lang.System.*;
import java.awt.Point;
import java.util.*;

public class KitchenSinkTemplate {
    static final long MOD = 998244353L, INF = Long.MAX_VALUE / 4;
    static final int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
    static final SplittableRandom rnd = new SplittableRandom(nanoTime());
    static long[] fact = new long[200005];
    static Scanner sc = new Scanner(in);

    static long gcd(long a, long b) { return b == 0 ? abs(a) : gcd(b, a % b); }
    static long modpow(long a, long e) {
        long r = 1;
        for (; e > 0; e >>= 1, a = a * a % MOD) if ((e & 1) == 1) r = r * a % MOD;
        return r;
    }

    public static void main(String[] args) {
        fact[0] = 1;
        for (int i = 1; i < fact.length; i++) fact[i] = fact[i - 1] * i % MOD;
        for (int t = sc.nextInt(); t > 0; t--) {
            int n = sc.nextInt();
            ArrayDeque<Point> q = new ArrayDeque<>();
            for (int i = 0; i < n; i++) q.add(new Point(i, sc.nextInt()));
            int x = 0;
            while (!q.isEmpty()) x ^= q.poll().y;
            out.println(x != 0 ? "First" : "Second");
        }
        exit(0);
    }
}
