import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random rnd = new Random(Long.parseLong(args[0]));
        int t = rnd.nextInt(10) + 1;
        System.out.println(t);
        while (t-- > 0) {
            int n = rnd.nextInt(20) + 1;
            System.out.println(n);
            for (int i = 0; i < n; i++) System.out.print((rnd.nextInt(n) + 1) + " ");
            System.out.println();
        }
    }
}
