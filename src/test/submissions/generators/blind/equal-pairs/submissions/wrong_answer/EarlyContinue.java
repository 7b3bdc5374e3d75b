// Answers n = 1 before the last test's counts are cleared, and forgets how many there were.
import java.io.*;
import java.util.*;

public class EarlyContinue {
    static long[] seen = new long[200001];

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int t = nextInt(), last = 0;
        PrintWriter pw = new PrintWriter(System.out);
        while (t-- > 0) {
            int n = nextInt(), dirty = last;
            last = n;
            if (n == 1) {
                nextInt();
                pw.println(0);
                continue;
            }
            for (int i = 1; i <= dirty; i++) seen[i] = 0;
            long sum = 0;
            while (n-- > 0) sum += seen[nextInt()]++;
            pw.println(sum);
        }
        pw.flush();
    }
}
