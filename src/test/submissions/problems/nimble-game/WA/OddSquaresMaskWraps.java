// Declares a loss when a long mask of odd squares is empty, but shifts wrap at 64.
import java.io.*;
import java.util.*;

public class OddSquaresMaskWraps {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static String solve() throws IOException {
        int n = nextInt();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) {
            a[i] = nextInt();
        }
        long odd = 0;
        for (int i = 0; i < n; i++) {
            odd ^= (long) (a[i] % 2) << i;
        }
        if (odd == 0) {
            return "Second";
        }
        int x = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] % 2 == 1) {
                x ^= i;
            }
        }
        return x != 0 ? "First" : "Second";
    }

    public static void main(String[] args) throws IOException {
        int games = nextInt();
        StringBuilder out = new StringBuilder();
        for (int t = 0; t < games; t++) {
            out.append(solve()).append("\n");
        }
        System.out.print(out);
    }
}
