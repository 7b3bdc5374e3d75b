import java.util.*;
import java.util.concurrent.atomic.AtomicLong;

public class CountsWithTreeMap {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in).useDelimiter("\\s+");
        int tests = sc.nextInt();
        while (tests-- > 0) {
            int n = sc.nextInt();
            TreeMap<Long, Integer> freq = new TreeMap<>(Comparator.reverseOrder());
            for (int i = 0; i < n; i++) {
                long v = sc.nextLong();
                freq.put(v, freq.getOrDefault(v, 0) + 1);
            }
            // equal piles cancel
            freq.entrySet().removeIf(e -> e.getValue() % 2 == 0);
            AtomicLong xor = new AtomicLong();
            freq.forEach((size, count) -> xor.updateAndGet(x -> x ^ size));
            // System.out.println(freq);
            System.out.println(xor.get() == 0 ? "Second" : "First");
        }
    }
}
