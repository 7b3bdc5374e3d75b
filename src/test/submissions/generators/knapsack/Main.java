import java.util.*;

/** Takes the best value for its weight first. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), room = in.nextInt(), total = 0;
        int[][] items = new int[n][];
        for (int i = 0; i < n; i++) items[i] = new int[] {in.nextInt(), in.nextInt()};
        Arrays.sort(items, (a, b) -> b[1] * a[0] - a[1] * b[0]);
        for (int[] item : items) if (item[0] <= room) { room -= item[0]; total += item[1]; }
        System.out.println(total);
    }
}
