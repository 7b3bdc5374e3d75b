import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random r = new Random(System.currentTimeMillis());
        int n = 1 + r.nextInt(50);
        System.out.println(n);
        for (int i = 0; i < n; i++) {
            int a = Math.abs(r.nextInt()) % 100, b = Math.abs(r.nextInt()) % 100;
            System.out.println(Math.min(a, b) + " " + (Math.max(a, b) + 1));
        }
    }
}
