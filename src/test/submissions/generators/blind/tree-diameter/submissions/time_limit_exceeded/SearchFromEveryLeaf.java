// Searches the whole tree from every leaf, which is quadratic.
import java.io.*;
import java.util.*;

public class SearchFromEveryLeaf {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), ans = 0;
        ArrayList<ArrayList<Integer>> g = new ArrayList<>();
        for (int i = 0; i < n; i++) g.add(new ArrayList<>());
        for (int i = 1; i < n; i++) {
            int a = nextInt() - 1, b = nextInt() - 1;
            g.get(a).add(b);
            g.get(b).add(a);
        }
        for (int s = 0; s < n; s++) {
            if (g.get(s).size() != 1) continue;
            Deque<int[]> todo = new ArrayDeque<>();
            todo.push(new int[] {s, -1, 0});
            while (!todo.isEmpty()) {
                int[] t = todo.pop();
                ans = Math.max(ans, t[2]);
                for (int w : g.get(t[0])) if (w != t[1]) todo.push(new int[] {w, t[0], t[2] + 1});
            }
        }
        System.out.println(ans);
    }
}
