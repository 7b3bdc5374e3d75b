import java.util.*;

/** Updates the Fenwick tree, but not the array. */
public class Main {
    static int[] tree;
    static void add(int i, int x) { for (; i < tree.length; i += i & -i) tree[i] += x; }
    static int sum(int i) { return i == 0 ? 0 : tree[i] + sum(i & i - 1); }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), q = in.nextInt();
        int[] a = new int[n + 1];
        tree = new int[n + 1];
        for (int i = 1; i <= n; i++) add(i, a[i] = in.nextInt());
        while (q-- > 0) {
            boolean set = in.next().equals("set");
            int x = in.nextInt(), y = in.nextInt();
            if (set) add(x, y - a[x]);
            else System.out.println(sum(y) - sum(x - 1));
        }
    }
}
