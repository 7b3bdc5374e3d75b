// A Fenwick tree of long sums.
import java.io.*;
import java.util.*;

public class Reference {
    static long[] tree;

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void add(int at, long change) {
        for (int i = at; i < tree.length; i += i & -i) tree[i] += change;
    }

    static long prefix(int end) {
        long sum = 0;
        for (int i = end; i > 0; i -= i & -i) sum += tree[i];
        return sum;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), q = nextInt();
        tree = new long[n + 1];
        long[] a = new long[n + 1];
        for (int i = 1; i <= n; i++) {
            a[i] = nextInt();
            add(i, a[i]);
        }
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            int kind = nextInt(), x = nextInt(), y = nextInt();
            if (kind == 1) {
                add(x, y - a[x]);
                a[x] = y;
            } else {
                out.append(prefix(y) - prefix(x - 1)).append('\n');
            }
        }
        System.out.print(out);
    }
}
