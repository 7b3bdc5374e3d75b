import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random rnd = args.length > 0 ? new Random(args[0].hashCode()) : new Random();
        int n = rnd.nextInt(50) + 1;
        System.out.println(n);
        for (int i = 0; i < n; i++) {
            int a = rnd.nextInt(200), b = rnd.nextInt(200);
            while (a == b) b = rnd.nextInt(200);
            System.out.println(Math.min(a, b) + " " + Math.max(a, b));
        }
    }
}
