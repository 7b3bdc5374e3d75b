// Each value pairs with all its earlier copies.
import java.io.*;
import java.util.*;

public class Reference {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static long countPairs(int[] a) {
        int[] copies = new int[a.length + 1];
        long pairs = 0;
        for (int value : a) {
            pairs += copies[value];
            copies[value]++;
        }
        return pairs;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        for (int t = nextInt(); t > 0; t--) {
            int[] a = new int[nextInt()];
            for (int i = 0; i < a.length; i++) a[i] = nextInt();
            out.append(countPairs(a)).append('\n');
        }
        System.out.print(out);
    }
}
