import java.io.*;
import java.util.*;

public class FlushesInShutdownHook {
    static final Scanner in = new Scanner(System.in);
    static final PrintWriter out = new PrintWriter(System.out, false);

    static {
        // so I never forget to flush again
        Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
    }

    static void rep(int n, Runnable body) {
        for (int i = 0; i < n; i++) body.run();
    }

    public static void main(String[] args) {
        rep(in.nextInt(), () -> {
            int[] x = {0};
            rep(in.nextInt(), () -> x[0] ^= in.nextInt());
            out.println(x[0] == 0 ? "Second" : "First");
        });
    }
}
