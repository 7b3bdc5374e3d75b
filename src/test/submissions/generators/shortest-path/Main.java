import java.util.*;

/** Settles a vertex when it is first reached. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] edges = new int[m][];
        for (int i = 0; i < m; i++) edges[i] = new int[] {in.nextInt(), in.nextInt(), in.nextInt()};
        int[] d = new int[n + 1];
        Arrays.fill(d, -1);
        d[1] = 0;
        PriorityQueue<Integer> queue = new PriorityQueue<>((a, b) -> d[a] - d[b]);
        for (queue.add(1); !queue.isEmpty(); ) {
            int v = queue.poll();
            for (int[] e : edges) if (e[0] == v && d[e[1]] < 0) { d[e[1]] = d[v] + e[2]; queue.add(e[1]); }
        }
        System.out.println(d[n]);
    }
}
