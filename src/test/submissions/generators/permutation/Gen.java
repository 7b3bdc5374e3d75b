import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random r = new Random(Long.parseLong(args[0]));
        int n = 1 + r.nextInt(60);
        List<Integer> p = new ArrayList<>();
        for (int i = 1; i <= n; i++) p.add(i);
        Collections.shuffle(p, r);
        System.out.println(n);
        for (int x : p) System.out.print(x + " ");
        System.out.println();
    }
}
