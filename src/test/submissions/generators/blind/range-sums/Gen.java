import java.io.*;
import java.util.*;

public class Gen {
    static final Random R = new Random();

    static int rand(int lo, int hi) {
        return R.nextInt(hi - lo + 1) + lo;
    }

    public static void main(String[] args) {
        R.setSeed(Long.parseLong(args[0]));
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        int n = rand(1, 40), q = rand(1, 40);
        out.println(n + " " + q);
        for (int i = 1; i <= n; i++) out.print(rand(1, 1000) + (i < n ? " " : "\n"));
        for (int i = 1; i <= q; i++) {
            int type = i == q ? 2 : rand(1, 2);
            if (type == 1) {
                out.printf("1 %d %d%n", rand(1, n), rand(1, 1000));
            } else {
                int l = rand(1, n), r = rand(l, n);
                out.printf("2 %d %d%n", l, r);
            }
        }
        out.flush();
    }
}
