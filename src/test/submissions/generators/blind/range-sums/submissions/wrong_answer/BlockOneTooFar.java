// Takes a whole block of 256 even when its last element lies just past r.
import java.io.*;
import java.util.*;

public class BlockOneTooFar {
    static final int B = 256;

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), q = nextInt();
        long[] v = new long[n], block = new long[n / B + 1];
        for (int i = 0; i < n; i++) {
            v[i] = nextInt();
            block[i / B] += v[i];
        }
        StringBuilder res = new StringBuilder();
        while (q-- > 0) {
            int type = nextInt(), i = nextInt() - 1, r = nextInt();
            if (type == 1) {
                block[i / B] += r - v[i];
                v[i] = r;
                continue;
            }
            long sum = 0;
            while (i < r) {
                if (i % B == 0 && i + B - 1 <= r) {
                    sum += block[i / B];
                    i += B;
                } else {
                    sum += v[i++];
                }
            }
            res.append(sum).append('\n');
        }
        System.out.print(res);
    }
}
