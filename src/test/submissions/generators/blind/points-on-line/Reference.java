// From each point, count the earlier points in each reduced direction.
import java.io.*;
import java.util.*;

public class Reference {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), best = 0;
        long[] x = new long[n], y = new long[n];
        for (int i = 0; i < n; i++) {
            x[i] = nextInt();
            y[i] = nextInt();
            Map<Long, Integer> count = new HashMap<>();
            for (int j = 0; j < i; j++) {
                long dx = x[i] - x[j], dy = y[i] - y[j];
                long g = gcd(Math.abs(dx), Math.abs(dy));
                // Both parts are at most 2 * 10^9 in size, so the key is unique; abs joins opposite directions.
                long direction = Math.abs(dx / g * 4_000_000_007L + dy / g);
                best = Math.max(best, count.merge(direction, 1, Integer::sum) + 1);
            }
        }
        System.out.println(best);
    }
}
