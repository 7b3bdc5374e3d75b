// The TreeSet compares distances only, so it drops a vertex whose distance ties with another's.
import java.io.*;
import java.util.*;

public class SetDropsTies {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        Map<Integer, Map<Integer, Integer>> road = new HashMap<>();
        for (int i = 1; i <= n; i++) road.put(i, new HashMap<>());
        while (m-- > 0) {
            int a = sc.nextInt(), b = sc.nextInt(), c = sc.nextInt();
            road.get(a).put(b, c);
            road.get(b).put(a, c);
        }
        Map<Integer, Long> fixed = new HashMap<>();
        TreeSet<long[]> set = new TreeSet<>(Comparator.comparingLong(s -> s[1]));
        set.add(new long[] {1, 0});
        while (!set.isEmpty()) {
            long[] s = set.pollFirst();
            if (fixed.putIfAbsent((int) s[0], s[1]) != null) continue;
            road.get((int) s[0]).forEach((v, c) -> {
                if (!fixed.containsKey(v)) set.add(new long[] {v, s[1] + c});
            });
        }
        System.out.println(fixed.getOrDefault(n, -1L));
    }
}
