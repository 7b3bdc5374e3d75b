// Grows a square by one new row and column, but leaves out their shared corner cell.
import java.io.*;
import java.util.*;

public class CornerNotChecked {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt();
        String[] g = new String[h];
        for (int i = 0; i < h; i++) g[i] = sc.next();
        int[][] up = new int[h + 1][w + 1], left = new int[h + 1][w + 1], sq = new int[h + 1][w + 1];
        int best = 0;
        for (int i = 1; i <= h; i++) {
            for (int j = 1; j <= w; j++) {
                boolean free = g[i - 1].charAt(j - 1) == '.';
                up[i][j] = free ? up[i - 1][j] + 1 : 0;
                left[i][j] = free ? left[i][j - 1] + 1 : 0;
                int grow = Math.min(sq[i - 1][j - 1], Math.min(up[i - 1][j], left[i][j - 1]));
                int side = grow > 0 || free ? grow + 1 : 0;
                best = Math.max(best, side);
                sq[i][j] = free ? side : 0;
            }
        }
        System.out.println(best);
    }
}
