import java.io.*;
import java.util.*;

public class UncaughtHandlerAndJoin {
    static final String[] ANS = {"Second", "First"};

    static void solve() {
        var sc = new Scanner(System.in);
        var res = new ArrayList<String>();
        int t = sc.nextInt();
        for (int tc = 0; tc < t; tc++) {
            long x = 0;
            for (int n = sc.nextInt(); n > 0; n--) x ^= sc.nextLong();
            res.add(ANS[Long.signum(x)]);
        }
        System.out.println(String.join("\n", res));
    }

    public static void main(String[] args) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((t, e) -> {
            e.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Thread th = new Thread(null, UncaughtHandlerAndJoin::solve, "", 256L << 20);
        th.start();
        th.join();
    }
}
