// The nodes of the segment tree are ints, which overflow.
import java.io.*;
import java.util.*;

public class IntNodes {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), q = nextInt();
        int[] t = new int[2 * n];
        for (int i = 0; i < n; i++) t[n + i] = nextInt();
        for (int i = n - 1; i > 0; i--) t[i] = t[2 * i] + t[2 * i + 1];
        PrintWriter pw = new PrintWriter(System.out);
        while (q-- > 0) {
            if (nextInt() == 1) {
                int p = nextInt() - 1 + n;
                t[p] = nextInt();
                for (p /= 2; p > 0; p /= 2) t[p] = t[2 * p] + t[2 * p + 1];
            } else {
                long s = 0;
                for (int l = nextInt() - 1 + n, r = nextInt() + n; l < r; l /= 2, r /= 2) {
                    if (l % 2 == 1) s += t[l++];
                    if (r % 2 == 1) s += t[--r];
                }
                pw.println(s);
            }
        }
        pw.close();
    }
}
