import java.util.*;

public class Gen {
    static final Random RANDOM = new Random();
    static int between(int low, int high) { return low + RANDOM.nextInt(high - low + 1); }

    public static void main(String[] args) {
        int n = between(1, 40), q = between(1, 40);
        System.out.println(n + " " + q);
        for (int i = 0; i < n; i++) System.out.print(between(0, 1000) + (i + 1 < n ? " " : "\n"));
        while (q-- > 0) {
            int l = between(1, n);
            if (RANDOM.nextBoolean()) System.out.println("set " + l + " " + between(0, 1000));
            else System.out.println("sum " + l + " " + between(l, n));
        }
    }
}
