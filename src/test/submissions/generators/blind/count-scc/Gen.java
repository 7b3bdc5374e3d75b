import java.util.*;

public class Gen {
    public static void main(String[] args) {
        SplittableRandom rnd = new SplittableRandom(Long.parseLong(args[0]));
        int n = rnd.nextInt(2, 31);
        int m = rnd.nextInt(1, Math.min(70, n * (n - 1)) + 1);
        Set<String> edges = new LinkedHashSet<>();
        while (edges.size() < m) {
            int u = rnd.nextInt(1, n + 1), v = rnd.nextInt(1, n + 1);
            if (u != v) edges.add(u + " " + v);
        }
        System.out.println(n + " " + m);
        edges.forEach(System.out::println);
    }
}
