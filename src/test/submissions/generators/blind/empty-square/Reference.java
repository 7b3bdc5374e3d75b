// side[i][j] is the largest free square whose bottom right corner is cell (i, j).
import java.io.*;
import java.util.*;

public class Reference {
    static int largestSquare(String[] grid, int h, int w) {
        int[][] side = new int[h + 1][w + 1];
        int best = 0;
        for (int i = 1; i <= h; i++) {
            for (int j = 1; j <= w; j++) {
                if (grid[i - 1].charAt(j - 1) == '#') continue;
                int smallest = Math.min(side[i - 1][j], side[i][j - 1]);
                side[i][j] = Math.min(smallest, side[i - 1][j - 1]) + 1;
                best = Math.max(best, side[i][j]);
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer first = new StringTokenizer(br.readLine());
        int h = Integer.parseInt(first.nextToken());
        int w = Integer.parseInt(first.nextToken());
        String[] grid = new String[h];
        for (int i = 0; i < h; i++) grid[i] = br.readLine();
        System.out.println(largestSquare(grid, h, w));
    }
}
