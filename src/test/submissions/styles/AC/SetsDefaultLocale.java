import java.io.*;
import java.text.DecimalFormat;
import java.util.*;

public class SetsDefaultLocale {
    Scanner in;
    PrintWriter out;

    void solve() {
        int xor = 0;
        for (int n = in.nextInt(); n > 0; n--) xor ^= in.nextInt();
        out.println(xor != 0 ? "First" : "Second");
    }

    void run() {
        long t0 = System.nanoTime();
        in = new Scanner(System.in).useLocale(Locale.US);
        out = new PrintWriter(System.out);
        for (int t = in.nextInt(); t > 0; t--) solve();
        out.close();
        System.err.println(new DecimalFormat("0.000").format((System.nanoTime() - t0) / 1e9) + " s");
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.US);
        new SetsDefaultLocale().run();
    }
}
