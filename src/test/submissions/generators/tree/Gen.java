import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class Gen {
    public static void main(String[] args) {
        ThreadLocalRandom r = ThreadLocalRandom.current();
        int n = r.nextInt(2, 80);
        List<int[]> edges = new ArrayList<>();
        for (int v = 2; v <= n; v++) edges.add(new int[] {r.nextInt(1, v), v});
        Collections.shuffle(edges);
        System.out.println(n);
        for (int[] e : edges) System.out.println(e[0] + " " + e[1]);
    }
}
