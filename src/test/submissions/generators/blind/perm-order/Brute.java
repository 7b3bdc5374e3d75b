// Find the least k >= 1 such that applying p k times gives the identity.
// Input: n, then a permutation of 1..n.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] p = new int[n], cur = new int[n];
        for (int i = 0; i < n; i++) {
            p[i] = in.nextInt() - 1;
            cur[i] = i;
        }
        int k = 0;
        boolean same;
        do {
            k++;
            same = true;
            for (int i = 0; i < n; i++) {
                cur[i] = p[cur[i]];
                if (cur[i] != i) same = false;
            }
        } while (!same);
        System.out.println(k);
    }
}
