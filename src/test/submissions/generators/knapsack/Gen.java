import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random r = new Random(args.length > 0 ? Long.parseLong(args[0]) : System.nanoTime());
        int n = 1 + r.nextInt(16);
        System.out.println(n + " " + (1 + r.nextInt(200)));
        for (int i = 0; i < n; i++) System.out.println((1 + r.nextInt(60)) + " " + (1 + r.nextInt(100)));
    }
}
