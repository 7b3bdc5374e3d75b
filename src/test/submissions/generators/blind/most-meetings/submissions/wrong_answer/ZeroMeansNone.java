// Uses 0 for "no meeting ends here", so meetings that start at 0 are lost.
import java.io.*;
import java.util.*;

public class ZeroMeansNone {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int[] latestStart = new int[200];
        for (int n = nextInt(); n > 0; n--) {
            int l = nextInt(), r = nextInt();
            latestStart[r] = Math.max(latestStart[r], l);
        }
        int[] dp = new int[200];
        for (int t = 1; t < 200; t++) {
            dp[t] = dp[t - 1];
            if (latestStart[t] != 0) dp[t] = Math.max(dp[t], dp[latestStart[t]] + 1);
        }
        System.out.println(dp[199]);
    }
}
