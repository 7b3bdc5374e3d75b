// Keeps the heights of the children in a set, so two equal branches count as one.
import java.io.*;
import java.util.*;

public class HeightsInASet {
    static List<List<Integer>> tree = new ArrayList<>();
    static int longest;

    static int height(int v, int parent) {
        TreeSet<Integer> heights = new TreeSet<>();
        heights.add(0);
        for (int c : tree.get(v)) if (c != parent) heights.add(height(c, v) + 1);
        int top = heights.pollLast();
        longest = Math.max(longest, top + (heights.isEmpty() ? 0 : heights.last()));
        return top;
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        while (tree.size() <= n) tree.add(new ArrayList<>());
        while (--n > 0) {
            int x = sc.nextInt(), y = sc.nextInt();
            tree.get(x).add(y);
            tree.get(y).add(x);
        }
        new Thread(null, () -> {
            height(1, 0);
            System.out.println(longest);
        }, "deep", 1 << 27).start();
    }
}
