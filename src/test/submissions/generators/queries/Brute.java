import java.util.*;

/** Sums of ranges, with values being set. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), q = in.nextInt();
        int[] a = new int[n + 1];
        for (int i = 1; i <= n; i++) a[i] = in.nextInt();
        while (q-- > 0) {
            boolean set = in.next().equals("set");
            int x = in.nextInt(), y = in.nextInt();
            if (set) a[x] = y;
            else System.out.println(Arrays.stream(a, x, y + 1).sum());
        }
    }
}
