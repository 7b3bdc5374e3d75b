import java.util.*;

/** Keeps the set of the test before. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Set<Integer> seen = new HashSet<>();
        for (int t = in.nextInt(); t > 0; t--) {
            int count = 0;
            for (int n = in.nextInt(); n > 0; n--) if (seen.add(in.nextInt())) count++;
            System.out.println(count);
        }
    }
}
