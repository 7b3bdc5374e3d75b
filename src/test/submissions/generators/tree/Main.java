import java.util.*;

/** Assumes that the longest path passes through the root. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] parent = new int[n + 1], height = new int[n + 1];
        for (int i = 1; i < n; i++) { int a = in.nextInt(); parent[in.nextInt()] = a; }
        int second = 0;
        for (int v = n; v > 1; v--) {
            if (parent[v] == 1) second = Math.max(second, Math.min(height[1], height[v] + 1));
            height[parent[v]] = Math.max(height[parent[v]], height[v] + 1);
        }
        System.out.println(height[1] + second);
    }
}
