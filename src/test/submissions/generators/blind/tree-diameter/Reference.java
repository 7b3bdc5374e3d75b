// The vertex farthest from any start is an end of a longest path.
import java.io.*;
import java.util.*;

public class Reference {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int[] distances(List<List<Integer>> tree, int start) {
        int[] distance = new int[tree.size()];
        Arrays.fill(distance, -1);
        distance[start] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int u = queue.poll();
            for (int v : tree.get(u)) {
                if (distance[v] >= 0) continue;
                distance[v] = distance[u] + 1;
                queue.add(v);
            }
        }
        return distance;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        List<List<Integer>> tree = new ArrayList<>();
        for (int v = 0; v <= n; v++) tree.add(new ArrayList<>());
        for (int i = 1; i < n; i++) {
            int u = nextInt(), v = nextInt();
            tree.get(u).add(v);
            tree.get(v).add(u);
        }
        int[] fromRoot = distances(tree, 1);
        int end = 1;
        for (int v = 1; v <= n; v++) if (fromRoot[v] > fromRoot[end]) end = v;
        System.out.println(Arrays.stream(distances(tree, end)).max().getAsInt());
    }
}
