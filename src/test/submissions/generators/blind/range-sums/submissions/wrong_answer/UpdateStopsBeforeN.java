// The update loop runs while i < n, so node n is never updated.
import java.io.*;
import java.util.*;

public class UpdateStopsBeforeN {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), q = nextInt();
        long[] val = new long[n + 1], pre = new long[n + 1], bit = new long[n + 1];
        for (int i = 1; i <= n; i++) {
            val[i] = nextInt();
            pre[i] = pre[i - 1] + val[i];
        }
        PrintWriter out = new PrintWriter(System.out);
        for (int k = 0; k < q; k++) {
            int op = nextInt(), a = nextInt(), b = nextInt();
            if (op == 1) {
                for (int i = a; i < n; i += i & -i) bit[i] += b - val[a];
                val[a] = b;
            } else {
                long total = pre[b] - pre[a - 1];
                for (int i = b; i > 0; i &= i - 1) total += bit[i];
                for (int i = a - 1; i > 0; i &= i - 1) total -= bit[i];
                out.println(total);
            }
        }
        out.flush();
    }
}
