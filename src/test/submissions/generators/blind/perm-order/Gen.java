import java.util.*;
import java.util.stream.*;

public class Gen {
    public static void main(String[] args) {
        Random rnd = new Random(Long.parseLong(args[0]));
        int n = rnd.nextInt(1, 41);
        List<Integer> p = new ArrayList<>();
        for (int i = 1; i <= n; i++) p.add(i);
        Collections.shuffle(p, rnd);
        System.out.println(n);
        System.out.println(p.stream().map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
