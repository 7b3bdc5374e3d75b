import java.util.*;
import java.util.stream.Collectors;

public class Gen {
    public static void main(String[] args) {
        Random r = new Random(Long.parseLong(args[0]));
        int n = r.nextInt(200) + 1;
        System.out.println(n);
        System.out.println(r.ints(n, 1, 1_000_000_001).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
    }
}
