// The memo has 10^6 slots, so the value 10^6 is out of range.
import java.io.*;
import java.util.*;

public class MemoOneShort {
    static int[] memo = new int[1000000];

    static int phi(int x) {
        if (x == 1) return 1;
        if (memo[x] > 0) return memo[x];
        for (int p = 2; p * p <= x; p++) {
            if (x % p == 0) return memo[x] = phi(x / p) * (x / p % p == 0 ? p : p - 1);
        }
        return memo[x] = x - 1;
    }

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        long s = 0;
        int n = nextInt();
        for (int i = 0; i < n; i++) s += phi(nextInt());
        System.out.println(s);
    }
}
