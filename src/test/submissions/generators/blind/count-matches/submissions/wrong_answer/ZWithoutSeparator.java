// Joins the words with no separator and tests z == m, so a longer match is missed.
import java.io.*;
import java.util.*;

public class ZWithoutSeparator {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        String s = sc.next(), p = sc.next();
        String t = p + s;
        int n = t.length(), m = p.length(), ans = 0;
        int[] z = new int[n];
        for (int i = 1, l = 0, r = 0; i < n; i++) {
            if (i < r) z[i] = Math.min(r - i, z[i - l]);
            while (i + z[i] < n && t.charAt(z[i]) == t.charAt(i + z[i])) z[i]++;
            if (i + z[i] > r) {
                l = i;
                r = i + z[i];
            }
            if (i >= m && z[i] == m) ans++;
        }
        System.out.println(ans);
    }
}
