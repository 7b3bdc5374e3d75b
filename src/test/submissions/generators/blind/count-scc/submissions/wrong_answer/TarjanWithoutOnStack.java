// Lowers the link through edges into components that are already finished.
import java.io.*;
import java.util.*;

public class TarjanWithoutOnStack {
    static ArrayList<Integer>[] adj;
    static int[] num, low;
    static int timer, count;

    static void go(int v) {
        num[v] = low[v] = ++timer;
        for (int w : adj[v]) {
            if (num[w] == 0) go(w);
            low[v] = Math.min(low[v], low[w]);
        }
        if (low[v] == num[v]) count++;
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        adj = new ArrayList[n + 1];
        for (int i = 1; i <= n; i++) adj[i] = new ArrayList<>();
        for (int i = 0; i < m; i++) adj[sc.nextInt()].add(sc.nextInt());
        num = new int[n + 1];
        low = new int[n + 1];
        new Thread(null, () -> {
            for (int i = 1; i <= n; i++) if (num[i] == 0) go(i);
            System.out.println(count);
        }, "run", 1 << 27).start();
    }
}
