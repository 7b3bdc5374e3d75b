import java.util.*;

public class Gen {
    public static void main(String[] args) {
        SplittableRandom r = new SplittableRandom(Long.parseLong(args[0]));
        int n = r.nextInt(2, 20), m = r.nextInt(1, 60);
        System.out.println(n + " " + m);
        for (int i = 0; i < m; i++) {
            int a = r.nextInt(n) + 1, b;
            do b = r.nextInt(n) + 1; while (a == b);
            System.out.println(a + " " + b + " " + r.nextInt(1, 101));
        }
    }
}
