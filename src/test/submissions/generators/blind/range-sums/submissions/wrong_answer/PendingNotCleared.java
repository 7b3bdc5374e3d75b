// Rebuilds the prefix sums after 500 changes, but resets only the counter, not the list.
import java.io.*;
import java.util.*;

public class PendingNotCleared {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), q = nextInt(), changes = 0;
        long[] a = new long[n + 1], sums = new long[n + 1];
        for (int i = 1; i <= n; i++) sums[i] = sums[i - 1] + (a[i] = nextInt());
        List<long[]> pending = new ArrayList<>();
        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            int t = nextInt(), x = nextInt(), y = nextInt();
            if (t == 2) {
                long s = sums[y] - sums[x - 1];
                for (long[] p : pending) if (x <= p[0] && p[0] <= y) s += p[1];
                sb.append(s).append('\n');
                continue;
            }
            pending.add(new long[] {x, y - a[x]});
            a[x] = y;
            if (++changes == 500) {
                for (int i = 1; i <= n; i++) sums[i] = sums[i - 1] + a[i];
                changes = 0;
            }
        }
        System.out.print(sb);
    }
}
