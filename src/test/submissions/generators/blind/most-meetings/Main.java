// Greedy. Bug: takes the shortest interval first instead of the earliest end.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] a = new int[n][];
        for (int i = 0; i < n; i++) a[i] = new int[] {in.nextInt(), in.nextInt()};
        Arrays.sort(a, Comparator.comparingInt(x -> x[1] - x[0]));
        TreeMap<Integer, Integer> taken = new TreeMap<>();
        for (int[] x : a) {
            Map.Entry<Integer, Integer> e = taken.lowerEntry(x[1]);
            if (e == null || e.getValue() <= x[0]) taken.put(x[0], x[1]);
        }
        System.out.println(taken.size());
    }
}
