// Fills the first row of the table but never takes it into the maximum.
import java.io.*;
import java.util.*;

public class FirstRowNotCounted {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int rows = sc.nextInt(), cols = sc.nextInt();
        int[] prev = new int[cols];
        String line = sc.next();
        for (int c = 0; c < cols; c++) prev[c] = line.charAt(c) == '.' ? 1 : 0;
        int max = 0;
        for (int r = 1; r < rows; r++) {
            line = sc.next();
            int[] cur = new int[cols];
            for (int c = 0; c < cols; c++) {
                if (line.charAt(c) != '.') continue;
                cur[c] = c == 0 ? 1 : 1 + Math.min(cur[c - 1], Math.min(prev[c], prev[c - 1]));
                if (cur[c] > max) max = cur[c];
            }
            prev = cur;
        }
        System.out.println(max);
    }
}
