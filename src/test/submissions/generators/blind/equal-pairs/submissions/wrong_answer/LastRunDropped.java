// Adds a run when the value changes, and so never adds the last one.
import java.io.*;
import java.util.*;

public class LastRunDropped {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        for (int t = nextInt(); t > 0; t--) {
            int n = nextInt();
            int[] v = new int[n];
            for (int i = 0; i < n; i++) v[i] = nextInt();
            Arrays.sort(v);
            long res = 0, len = 1;
            for (int i = 1; i < n; i++) {
                if (v[i] == v[i - 1]) {
                    len++;
                } else {
                    res += len * (len - 1) / 2;
                    len = 1;
                }
            }
            System.out.println(res);
        }
    }
}
