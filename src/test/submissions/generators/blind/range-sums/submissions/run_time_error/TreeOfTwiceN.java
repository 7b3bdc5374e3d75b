// Gives a recursive segment tree 2n + 2 nodes, which is too few for many n.
import java.io.*;
import java.util.*;

public class TreeOfTwiceN {
    static long[] seg;

    static void set(int node, int lo, int hi, int pos, int val) {
        if (lo == hi) {
            seg[node] = val;
            return;
        }
        int mid = (lo + hi) / 2;
        if (pos <= mid) set(2 * node, lo, mid, pos, val);
        else set(2 * node + 1, mid + 1, hi, pos, val);
        seg[node] = seg[2 * node] + seg[2 * node + 1];
    }

    static long get(int node, int lo, int hi, int l, int r) {
        if (r < lo || hi < l) return 0;
        if (l <= lo && hi <= r) return seg[node];
        int mid = (lo + hi) / 2;
        return get(2 * node, lo, mid, l, r) + get(2 * node + 1, mid + 1, hi, l, r);
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), q = sc.nextInt();
        seg = new long[2 * n + 2];
        for (int i = 1; i <= n; i++) set(1, 1, n, i, sc.nextInt());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < q; i++) {
            if (sc.nextInt() == 1) set(1, 1, n, sc.nextInt(), sc.nextInt());
            else sb.append(get(1, 1, n, sc.nextInt(), sc.nextInt())).append("\n");
        }
        System.out.print(sb);
    }
}
