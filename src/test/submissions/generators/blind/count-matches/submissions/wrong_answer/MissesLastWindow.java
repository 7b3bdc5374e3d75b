// The loop stops one window early, so a match at the very end is not counted.
import java.io.*;
import java.util.*;

public class MissesLastWindow {
    static final long MOD = 1_000_000_000_000_037L;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String a = br.readLine(), b = br.readLine();
        int m = b.length();
        long ha = 0, hb = 0, top = 1;
        for (int i = 0; i < m; i++) {
            ha = (ha * 257 + a.charAt(i)) % MOD;
            hb = (hb * 257 + b.charAt(i)) % MOD;
            top = top * 257 % MOD;
        }
        int cnt = 0;
        for (int i = 0; i < a.length() - m; i++) {
            if (ha == hb) cnt++;
            ha = Math.floorMod(ha * 257 + a.charAt(i + m) - top * a.charAt(i), MOD);
        }
        System.out.println(cnt);
    }
}
