// Print the side of the largest square with no wall, or 0.
// Input: h w, then h rows of '.' (free) and '#' (wall).
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt(), ans = 0;
        String[] g = new String[h];
        for (int i = 0; i < h; i++) g[i] = in.next();
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                for (int k = 1; i + k <= h && j + k <= w; k++) {
                    boolean ok = true;
                    for (int x = i; x < i + k; x++) if (g[x].substring(j, j + k).contains("#")) ok = false;
                    if (ok) ans = Math.max(ans, k);
                }
        System.out.println(ans);
    }
}
