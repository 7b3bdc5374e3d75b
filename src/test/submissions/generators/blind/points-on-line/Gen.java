import java.util.*;

public class Gen {
    record P(int x, int y) {}

    public static void main(String[] args) {
        Random rnd = new Random();
        int n = 2 + rnd.nextInt(39);
        Set<P> pts = new HashSet<>();
        while (pts.size() < n) pts.add(new P(rnd.nextInt(21) - 10, rnd.nextInt(21) - 10));
        System.out.println(n);
        for (P p : pts) System.out.println(p.x + " " + p.y);
    }
}
