// Keeps an n by n matrix, which runs out of memory for large n.
import java.io.*;
import java.util.*;

public class AdjacencyMatrix {
    static boolean[][] edge;
    static boolean[] used;
    static LinkedList<Integer> order = new LinkedList<>();

    static void walk(int v, boolean forward) {
        used[v] = true;
        for (int w = 0; w < used.length; w++) if (!used[w] && (forward ? edge[v][w] : edge[w][v])) walk(w, forward);
        if (forward) order.addFirst(v);
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        edge = new boolean[n][n];
        for (int i = 0; i < m; i++) edge[sc.nextInt() - 1][sc.nextInt() - 1] = true;
        used = new boolean[n];
        for (int i = 0; i < n; i++) if (!used[i]) walk(i, true);
        used = new boolean[n];
        int k = 0;
        for (int v : order) {
            if (used[v]) continue;
            walk(v, false);
            k++;
        }
        System.out.println(k);
    }
}
