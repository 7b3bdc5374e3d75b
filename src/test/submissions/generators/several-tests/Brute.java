import java.util.*;

/** The number of distinct values in each test. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            Set<Integer> seen = new HashSet<>();
            for (int n = in.nextInt(); n > 0; n--) seen.add(in.nextInt());
            System.out.println(seen.size());
        }
    }
}
