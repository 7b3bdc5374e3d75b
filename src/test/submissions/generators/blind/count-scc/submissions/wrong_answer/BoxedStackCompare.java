// Pops the stack until two Integer objects are identical, which fails above 127.
import java.io.*;
import java.util.*;

public class BoxedStackCompare {
    static Map<Integer, List<Integer>> g = new HashMap<>();
    static Stack<Integer> stack = new Stack<>();
    static int[] id = new int[100001];
    static boolean[] done = new boolean[100001];
    static int clock, answer;

    static int visit(int v) {
        int low = id[v] = ++clock;
        stack.push(v);
        for (int w : g.getOrDefault(v, List.of())) {
            if (id[w] == 0) low = Math.min(low, visit(w));
            else if (!done[w]) low = Math.min(low, id[w]);
        }
        if (low == id[v]) {
            answer++;
            Integer root = v;
            while (!stack.isEmpty()) {
                Integer top = stack.pop();
                done[top] = true;
                if (top == root) break;
            }
        }
        return low;
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        for (int m = sc.nextInt(); m > 0; m--) g.computeIfAbsent(sc.nextInt(), k -> new ArrayList<>()).add(sc.nextInt());
        new Thread(null, () -> {
            for (int v = 1; v <= n; v++) if (id[v] == 0) visit(v);
            System.out.println(answer);
        }, "big", 1 << 27).start();
    }
}
