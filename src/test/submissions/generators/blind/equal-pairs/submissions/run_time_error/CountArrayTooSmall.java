// The count array is sized for 10^5, but values reach 2 * 10^5.
import java.io.*;
import java.util.*;

public class CountArrayTooSmall {
    static final int MAX = 100005;
    static int[] cnt = new int[MAX];

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int q = sc.nextInt();
        while (q-- > 0) {
            int n = sc.nextInt();
            for (int i = 0; i < n; i++) cnt[sc.nextInt()]++;
            long pairs = 0;
            for (int x = 1; x <= n; x++) {
                pairs += (long) cnt[x] * (cnt[x] - 1) / 2;
                cnt[x] = 0;
            }
            System.out.println(pairs);
        }
    }
}
