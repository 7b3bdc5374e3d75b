// Grid DP. Bug: the minimum leaves out the diagonal cell.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt(), ans = 0;
        int[][] dp = new int[h + 1][w + 1];
        for (int i = 1; i <= h; i++) {
            String row = in.next();
            for (int j = 1; j <= w; j++) {
                if (row.charAt(j - 1) == '.') dp[i][j] = Math.min(dp[i - 1][j], dp[i][j - 1]) + 1;
                ans = Math.max(ans, dp[i][j]);
            }
        }
        System.out.println(ans);
    }
}
