// Trial division runs while d * d < x, so a leftover square of a prime is taken for a prime.
import java.io.*;
import java.util.*;

public class StopsBeforeRoot {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        long total = 0;
        for (int i = 0; i < n; i++) {
            int x = nextInt(), r = x;
            for (int d = 2; d * d < x; d++) {
                if (x % d != 0) continue;
                r -= r / d;
                while (x % d == 0) x /= d;
            }
            if (x > 1) r -= r / x;
            total += r;
        }
        System.out.println(total);
    }
}
