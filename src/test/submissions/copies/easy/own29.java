import java.io.*;
import java.util.*;

class FastReader {
    private final BufferedReader reader;
    private StringTokenizer tokenizer;
    FastReader(InputStream stream) {
        reader = new BufferedReader(new InputStreamReader(stream));
    }
    String next() {
        while (tokenizer == null || !tokenizer.hasMoreTokens()) {
            try {
                tokenizer = new StringTokenizer(reader.readLine());
            } catch (IOException e) {
                throw new RuntimeException(e);
            }
        }
        return tokenizer.nextToken();
    }
    int nextInt() { return Integer.parseInt(next()); }
    int[] readArray(int n) {
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = nextInt();
        return a;
    }
}

class Main {
    public static void main(String[] args) {
        FastReader fs = new FastReader(System.in);
        int T = fs.nextInt();
        for (int tt = 0; tt < T; tt++) {
            int n = fs.nextInt();
            int[] a = fs.readArray(n);
            Arrays.sort(a);
            System.out.println(a[n - 1] - a[0]);
        }
    }
}
