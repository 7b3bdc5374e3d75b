// The cross product is an int, so multiples of 2^32 look like zero.
import java.io.*;
import java.util.*;

public class IntCrossProduct {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[] xs = new int[n], ys = new int[n];
        for (int i = 0; i < n; i++) {
            xs[i] = nextInt();
            ys[i] = nextInt();
        }
        int most = 2;
        for (int a = 0; a < n; a++) {
            for (int b = a + 1; b < n; b++) {
                int dx = xs[b] - xs[a], dy = ys[b] - ys[a], on = 2;
                for (int c = b + 1; c < n; c++) if (dx * (ys[c] - ys[a]) - dy * (xs[c] - xs[a]) == 0) on++;
                most = Math.max(most, on);
            }
        }
        System.out.println(most);
    }
}
