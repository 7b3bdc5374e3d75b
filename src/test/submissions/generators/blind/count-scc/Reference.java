// Kosaraju's algorithm, with explicit stacks.
import java.io.*;
import java.util.*;

public class Reference {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        List<ArrayDeque<Integer>> out = new ArrayList<>(), back = new ArrayList<>();
        for (int v = 0; v <= n; v++) {
            out.add(new ArrayDeque<>(1));
            back.add(new ArrayDeque<>(1));
        }
        for (int i = 0; i < m; i++) {
            int u = nextInt(), v = nextInt();
            out.get(u).add(v);
            back.get(v).add(u);
        }
        ArrayDeque<Integer> finished = new ArrayDeque<>();
        boolean[] seen = new boolean[n + 1];
        for (int v = 1; v <= n; v++) if (!seen[v]) search(out, v, seen, finished);
        Arrays.fill(seen, false);
        int components = 0;
        for (int v : finished) {
            if (seen[v]) continue;
            components++;
            search(back, v, seen, new ArrayDeque<>());
        }
        System.out.println(components);
    }

    // Uses up the edges that it follows, and pushes each vertex as it finishes.
    static void search(List<ArrayDeque<Integer>> edges, int start, boolean[] seen, Deque<Integer> finished) {
        ArrayDeque<Integer> path = new ArrayDeque<>();
        path.push(start);
        seen[start] = true;
        while (!path.isEmpty()) {
            Integer next = edges.get(path.peek()).poll();
            if (next == null) {
                finished.push(path.pop());
            } else if (!seen[next]) {
                seen[next] = true;
                path.push(next);
            }
        }
    }
}
