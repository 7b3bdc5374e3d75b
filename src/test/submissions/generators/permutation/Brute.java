import java.util.*;

/** The fewest swaps that sort a permutation. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), swaps = 0;
        int[] p = new int[n];
        for (int i = 0; i < n; i++) p[i] = in.nextInt() - 1;
        for (int i = 0; i < n; i++) {
            while (p[i] != i) { int j = p[i]; p[i] = p[j]; p[j] = j; swaps++; }
        }
        System.out.println(swaps);
    }
}
