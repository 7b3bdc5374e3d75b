// Sieve the totient of every value up to the bound.
import java.io.*;
import java.util.*;

public class Reference {
    static final int LIMIT = 1_000_000;

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int[] totients() {
        int[] phi = new int[LIMIT + 1];
        for (int i = 1; i <= LIMIT; i++) phi[i] = i;
        for (int p = 2; p <= LIMIT; p++) {
            if (phi[p] != p) continue;
            for (int k = p; k <= LIMIT; k += p) phi[k] -= phi[k] / p;
        }
        return phi;
    }

    public static void main(String[] args) throws IOException {
        int[] phi = totients();
        long sum = 0;
        for (int n = nextInt(); n > 0; n--) sum += phi[nextInt()];
        System.out.println(sum);
    }
}
