import java.util.*;

/** The most value that fits. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), room = in.nextInt();
        int[] best = new int[room + 1];
        while (n-- > 0) {
            int weight = in.nextInt(), value = in.nextInt();
            for (int c = room; c >= weight; c--) best[c] = Math.max(best[c], best[c - weight] + value);
        }
        System.out.println(best[room]);
    }
}
