import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random r = new Random(Long.parseLong(args[0]));
        int t = r.nextInt(20) + 1;
        System.out.println(t);
        while (t-- > 0) {
            int n = r.nextInt(30) + 1;
            System.out.println(n);
            for (int i = 0; i < n; i++) System.out.print(r.nextInt(100) + 1 + " ");
            System.out.println();
        }
    }
}
