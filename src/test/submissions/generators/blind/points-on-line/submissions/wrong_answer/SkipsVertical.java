// Avoids dividing by zero by skipping pairs with the same x, so vertical lines are lost.
import java.io.*;
import java.util.*;

public class SkipsVertical {
    static long gcd(long a, long b) {
        return a == 0 ? b : gcd(b % a, a);
    }

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        long[][] p = new long[nextInt()][];
        for (int i = 0; i < p.length; i++) p[i] = new long[] {nextInt(), nextInt()};
        int result = 2;
        for (long[] from : p) {
            Map<List<Long>, Integer> tally = new HashMap<>();
            for (long[] to : p) {
                if (to[0] <= from[0]) continue;
                long run = to[0] - from[0], rise = to[1] - from[1], g = gcd(run, Math.abs(rise));
                tally.merge(List.of(rise / g, run / g), 1, Integer::sum);
            }
            for (int c : tally.values()) result = Math.max(result, c + 1);
        }
        System.out.println(result);
    }
}
