// Fenwick tree. Bug: a[i] keeps its old value after an assignment.
import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer st = new StringTokenizer("");
    static long[] f;

    static int ni() throws IOException {
        while (!st.hasMoreTokens()) st = new StringTokenizer(br.readLine());
        return Integer.parseInt(st.nextToken());
    }

    static void add(int i, long x) {
        for (; i < f.length; i += i & -i) f[i] += x;
    }

    static long sum(int i) {
        long s = 0;
        for (; i > 0; i -= i & -i) s += f[i];
        return s;
    }

    public static void main(String[] args) throws IOException {
        int n = ni(), q = ni();
        f = new long[n + 1];
        int[] a = new int[n + 1];
        for (int i = 1; i <= n; i++) add(i, a[i] = ni());
        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            int t = ni(), x = ni(), y = ni();
            if (t == 1) add(x, y - a[x]);
            else sb.append(sum(y) - sum(x - 1)).append('\n');
        }
        System.out.print(sb);
    }
}
