import java.util.*;
import java.util.stream.*;

public class Gen {
    public static void main(String[] args) {
        var rnd = new Random(Long.parseLong(args[0]));
        int n = 1 + rnd.nextInt(30);
        System.out.println(n);
        System.out.println(rnd.ints(n, 1, 100_001).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
    }
}
